stall: gate
