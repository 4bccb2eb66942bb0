export { activateGames as activate } from './host/activateGames';
