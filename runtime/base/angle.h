/* Trigonometry in degrees from + - * / and sqrt alone, which give the same bits everywhere. */
#pragma once

#include <ronda/base.h>

/* The same angle, from 0 up to 360. */
double rn_angle_wrap(double degrees);

/* The shorter turn from one angle to another, above -180 and up to 180. */
double rn_angle_between(double from, double to);

/* The angle of a direction, from 0 up to 360; exact along axes and diagonals; 0 for none. */
double rn_angle_of(RondaVector direction);

/* The unit vector at an angle; exact along the axes. */
RondaVector rn_direction(double degrees);

/* Turns from one wrapped angle toward another by at most so many degrees, the shorter way. */
double rn_angle_toward(double from, double to, double most);
