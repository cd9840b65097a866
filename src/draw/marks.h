/* Sums on points, and the marks that every scene needs: arrows, labels and readouts. */
#pragma once

#include "draw/canvas.h"

Point point_add(Point a, Point b);
Point point_less(Point a, Point b);
Point point_scaled(Point point, double factor);
Point point_between(Point a, Point b);
double point_distance(Point a, Point b);

/* So far from `from` at this angle, where 0 is up. */
Point point_toward(Point from, double angle, double distance);

void mark_arrow(Canvas *canvas, Point from, Point to, Pen pen);
void mark_cross(Canvas *canvas, Point centre, double radius, Pen pen);

/* A label just past `tip`, on the side away from `from`. */
void mark_label_beyond(Canvas *canvas, Point from, Point tip, Ink ink, const char *text);

/* A line of text at the top of the stage, in the middle. `line` counts from 0. */
void mark_readout(Canvas *canvas, int line, Ink ink, const char *format, ...) G_GNUC_PRINTF(4, 5);

/* Faint lines every `spacing` across the box. */
void mark_grid(Canvas *canvas, Box box, double spacing);
