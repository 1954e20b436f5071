/** The pages' own folder, wherever they are served. The pocket's one script lies beside this. */
export const PAGES = new URL("..", import.meta.url).href;
