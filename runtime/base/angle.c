/* Trigonometry in degrees from + - * / and sqrt alone, which give the same bits everywhere. */
#include "base/angle.h"

#include <math.h>

static const double radians_per_degree = 3.14159265358979323846 / 180;

double rn_angle_wrap(double degrees) {
    double wrapped = degrees - 360 * floor(degrees / 360);
    return wrapped >= 0 && wrapped < 360 ? wrapped : 0;
}

double rn_angle_between(double from, double to) {
    double turn = rn_angle_wrap(to - from);
    return turn > 180 ? turn - 360 : turn;
}

/* Halving the angle twice brings a slope of 0 to 1 under 0.2, where the series is short. */
static double arctangent(double slope) {
    if (slope == 1)
        return 45;
    for (int i = 0; i < 2; i++)
        slope /= 1 + sqrt(1 + slope * slope);
    static const double terms[] = {1.0 / 21, 1.0 / 19, 1.0 / 17, 1.0 / 15, 1.0 / 13, 1.0 / 11,
                                   1.0 / 9,  1.0 / 7,  1.0 / 5,  1.0 / 3,  1.0};
    double sum = 0;
    for (size_t i = 0; i < sizeof terms / sizeof *terms; i++)
        sum = terms[i] - slope * slope * sum;
    return 4 * slope * sum / radians_per_degree;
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
