world: fair
title: The village green
