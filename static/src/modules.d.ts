declare module "*.css";

declare module "coast:europe" {
  const coast: { stepsPerDegree: number; shores: number[][] };
  export default coast;
}
