// What the diamond tour says and shows. Every board can be edited, so words hold for any board or follow it.

import type { StrokeBoard } from "../../element/index.js";
import { type BoardInput, countWith, type FigureOptions, randomBoard } from "../../package/index.js";
import { counted } from "../../words/phrases.js";

/** `isGiven` says that the board is as the slide gave it. */
export type Words = string | ((board: StrokeBoard, isGiven: boolean) => string);

interface Slide {
  text: Words;
  board: string | (() => BoardInput);
  options?: FigureOptions;
  /** Whether two points can be dragged over it. */
  hasPoints?: boolean;
}

interface Stop {
  /** As in `#tour=6`. People keep such links, so a stop keeps its number wherever it stands. */
  number: number;
  title: Words;
  slides: Slide[];
}

const [DIAMOND, CROSS] = ["12-21", "21-12"];

const ending = (method: string): FigureOptions => ({ method, step: "end" });

/** A count to guess, and then the answer. */
function guess(given: string, question: string, answer: string): Slide {
  const text: Words = ({ hideCount, count }, isGiven) => {
    if (isGiven) return hideCount ? question : answer;
    return hideCount
      ? "Now it is your board. How many pieces does it have? Make a guess."
      : `Your board has ${counted(count, "region")}.`;
  };
  return { text, board: given, options: { hideCount: true, numbers: true } };
}

/** A wrong method at its end: the idea, then what the given board shows of it, or how it does on another. */
function trial(method: string, given: string, idea: string, moral: string): Slide {
  const text: Words = ({ board, count }, isGiven) => {
    const says = countWith(board, method);
    const result =
      says === count ? `${says}, which happens to be right` : `${says}, but the truth is ${count}`;
    return `${idea} ${isGiven ? moral : `On your board that gives ${result}.`}`;
  };
  return { text, board: given, options: ending(method) };
}

export const STOPS: Stop[] = [
  {
    number: 1,
    title: "How many regions?",
    slides: [
      guess(
        DIAMOND,
        "Four cells, four strokes. Into how many pieces do they cut the square? Make a guess.",
        "Five: the four corners, and a middle that no single cell holds.",
      ),
    ],
  },
  {
    number: 2,
    title: "Flip every stroke",
    slides: [
      guess(
        CROSS,
        "The diamond becomes a cross, still with four strokes. How many now?",
        "Four. A cross encloses nothing, so counting strokes can't give the answer.",
      ),
    ],
  },
  {
    number: 3,
    title: "A cell can't be one element",
    slides: [
      trial(
        "cells",
        "1",
        "The first idea is to group cells.",
        "But this one cell holds two regions, and one element can't be in two groups.",
      ),
    ],
  },
  {
    number: 4,
    title: "Enlarge it into pixels",
    slides: [
      trial(
        "pixels-2",
        DIAMOND,
        "Give each cell 2×2 pixels, block those on the stroke, and flood-fill the rest.",
        "The diamond comes out right.",
      ),
      trial(
        "pixels-2",
        "00-11",
        "But S = 2 is wrong on 88.8% of 3×3 boards.",
        "Here two parallel strokes seal the gap between them.",
      ),
      {
        text: "At S = 3 every gap stays open. That is always right, at nine pixels for each cell.",
        board: "00-11",
        options: ending("pixels-3"),
      },
    ],
  },
  {
    number: 5,
    title: "Four triangles are enough",
    slides: [
      {
        text: "Cut each cell along both diagonals. No stroke cuts a triangle, so two points share a region just when a walk through triangles joins them. Drag A and B.",
        board: DIAMOND,
        options: { ...ending("triangles"), bare: true },
        hasPoints: true,
      },
    ],
  },
  {
    number: 6,
    title: ({ count }) => `From 16 down to ${count}`,
    slides: [
      {
        text: "Join the triangles that no stroke parts. A join that merges two groups lowers the count by one.",
        board: DIAMOND,
        options: { method: "triangles", controls: true },
      },
      {
        text: "That is all the code. The lit line made the last join.",
        board: DIAMOND,
        options: { ...ending("triangles"), code: "python" },
      },
    ],
  },
  {
    number: 7,
    title: "Two joins are easy to get backwards",
    slides: [
      trial(
        "stroke-1-backwards",
        DIAMOND,
        "A / keeps top with left. Try top with right instead.",
        "You walk straight through the stroke.",
      ),
      trial(
        "right-meets-right",
        DIAMOND,
        "A cell's right meets its neighbour's left. Try right with right instead.",
        "The count may come out too low or too high.",
      ),
    ],
  },
  {
    number: 8,
    title: "What it costs",
    slides: [
      {
        text: "At most five joins a cell, so the time is nearly linear in the cells. At n = 500 there are a million elements, far inside 32 bits.",
        board: () => randomBoard(500, 500, { blanks: 0, seed: 1 }),
      },
    ],
  },
  {
    number: 10,
    title: "Find, and path compression",
    slides: [
      {
        text: "A group is a tree. Find walks up to its root; compression points all that it passed straight there.",
        // The smallest kind of board on which this method moves a pointer, as its next step does.
        board: "001",
        options: { method: "triangles", controls: true, step: 7 },
      },
    ],
  },
  {
    number: 9,
    title: "The idea to take away",
    slides: [
      {
        text: "When one item of the input is not one piece, give it several elements. Then union-find does the rest.",
        board: DIAMOND,
        options: ending("triangles"),
      },
    ],
  },
];
