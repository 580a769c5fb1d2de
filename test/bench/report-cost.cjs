// Loaded ahead of a timed command, to tell the benchmark what all its threads used.
process.on("exit", () => require("node:fs").writeSync(3, JSON.stringify(process.cpuUsage())));
