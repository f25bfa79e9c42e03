export { DirectoryInUse } from './directory-lock.ts';
export { freePort, withFreePorts } from './ports.ts';
export { type Program, type ProgramOptions, startProgram } from './program.ts';
export { type Redis, type RedisOptions, startRedis } from './redis.ts';
