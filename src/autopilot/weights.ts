export interface Weights {
  nextMeal: number;
  touch: number;
  lasting: number;
  wall: number;
  middle: number;
  pocket: number;
}
export const W: Weights = {
  nextMeal: 1.5,
  touch: 0.1,
  lasting: 0.3,
  wall: 0,
  middle: 0.1,
  pocket: 0,
};
export const hook = { weightsAt: (_fill: number): Weights => W };
