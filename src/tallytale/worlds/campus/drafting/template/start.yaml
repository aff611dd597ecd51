premise: {en: It is a small school at the edge of a town., zh: 这是镇子边上的一所小学校。}
goal: {en: Find out what has gone missing, zh: 查出到底丢了什么}
opening: {en: "It is your first morning. As you come into the classroom, everyone stops talking.", zh: 这是你来的第一个早晨。你一走进教室，所有人都不说话了。}
