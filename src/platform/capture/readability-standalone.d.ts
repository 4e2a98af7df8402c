// The package's index would also bring in its unused "readerable" check.
declare module "@mozilla/readability/Readability.js" {
  export { Readability as default } from "@mozilla/readability";
}
