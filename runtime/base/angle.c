/* Trigonometry in degrees from + - * / and sqrt alone, which give the same bits everywhere. */
#include "base/angle.h"

#include <math.h>

static const double radians_per_degree = 3.14159265358979323846 / 180;

double rn_angle_wrap(double degrees) {
    if (degrees > 0 && degrees < 360)
        return degrees;
    double wrapped = degrees - 360 * floor(degrees / 360);
    return wrapped >= 0 && wrapped < 360 ? wrapped : 0;
}

double rn_angle_between(double from, double to) {
    double turn = rn_angle_wrap(to - from);
    return turn > 180 ? turn - 360 : turn;
}

/* From the nearest eighth, whose angle is known, the slope that is left is so small that the series
 * is short. */
static double arctangent(double slope) {
    static const double eighths[] = {0.0,
                                     7.125016348901798,
                                     14.036243467926479,
                                     20.556045219583467,
                                     26.56505117707799,
                                     32.005383208083494,
                                     36.86989764584402,
                                     41.18592516570965,
                                     45.0};
    int nearest = (int)((slope < 1 ? slope : 1) * 8 + 0.5);
    double t = (slope - nearest * 0.125) / (1 + slope * (nearest * 0.125));
    double square = t * t;
    double fourth = square * square;
    double series = (1 - square * (1.0 / 3)) + fourth * (1.0 / 5 - square * (1.0 / 7)) +
                    fourth * fourth * (1.0 / 9 - square * (1.0 / 11));
    return eighths[nearest] + t * (1 / radians_per_degree) * series;
}

double rn_angle_of(RondaVector direction) {
    double across = fabs(direction.x);
    double down = fabs(direction.y);
    if (across == 0 && down == 0)
        return 0;
    double angle = down <= across ? arctangent(down / across) : 90 - arctangent(across / down);
    if (direction.x < 0)
        angle = 180 - angle;
    return direction.y < 0 ? rn_angle_wrap(360 - angle) : angle;
}

RondaVector rn_direction(double degrees) {
    double wrapped = rn_angle_wrap(degrees);
    int quarter = (int)(wrapped / 90 + 0.5);
    double x = (wrapped - 90 * quarter) * radians_per_degree;
    double sine = 1;
    double cosine = 1;
    for (int n = 16; n > 0; n -= 2) {
        sine = 1 - sine * (x * x / (n * (n + 1)));
        cosine = 1 - cosine * (x * x / (n * (n - 1)));
    }
    sine *= x;
    const RondaVector turned[] = {
        {cosine, sine}, {0 - sine, cosine}, {-cosine, 0 - sine}, {sine, -cosine}};
    return turned[quarter % 4];
}

double rn_angle_toward(double from, double to, double most) {
    double turn = rn_angle_between(from, to);
    return fabs(turn) <= most ? to : rn_angle_wrap(from + (turn < 0 ? -most : most));
}
