export { startHost, type Host } from './host.ts';
export { readSettings, SETTING_NAMES } from './settings.ts';
