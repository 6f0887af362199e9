declare const RELEASE: { name: string; files: Record<string, string> };

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: any;
  export default createPyodideModule;
}

declare module "*.h" {
  const source: string;
  export default source;
}
