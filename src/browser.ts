// Runs in a web worker on vscode.dev, so nothing it imports may need Node.
export { activateGames as activate } from './host/activateGames';
