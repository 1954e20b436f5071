// Finds a route's schemas from the path that a page asks for.

type Segments<Path> = Path extends `${infer First}/${infer Rest}`
  ? [First, ...Segments<Rest>]
  : [Path];
type Wildcards<Route> = {
  [At in keyof Route]: Route[At] extends `{${string}}` ? string : Route[At];
};
type WithoutQuery<Path> = Path extends `${infer Bare}?${string}` ? Bare : Path;
type RouteOf<Request> = {
  [Route in keyof Api.Answers]: Segments<WithoutQuery<Request>> extends Wildcards<Segments<Route>>
    ? Route
    : never;
}[keyof Api.Answers];

/** What a path answers with: to a POST where there is a body. A file, or no answer, is `unknown`. */
export type Answer<Path, Body> = Path extends string
  ? RouteOf<`${[Body] extends [undefined] ? "GET" : "POST"} ${Path}`> extends infer Route extends
      keyof Api.Answers
    ? [Route] extends [never]
      ? unknown
      : Api.Answers[Route]
    : never
  : never;

/** One of a route's commands, less what is added as it is sent. */
export type Command<Route extends keyof Api.Bodies> = Api.Bodies[Route] extends infer Each
  ? Each extends { type?: string }
    ? Omit<Each, "id" | "edition" | "type"> & { type: NonNullable<Each["type"]> }
    : never
  : never;
