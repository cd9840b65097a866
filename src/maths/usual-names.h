/* Lets code say sin(angle) and get maths_sin(angle). The rest of <math.h> that rules use, such as
 * sqrt, floor and fmod, is exact, and so already the same everywhere. */
#pragma once

#include "maths/extremes.h"
#include "maths/maths.h"

/* It comes first so that the system's own declarations are left as they are. */
#include <math.h>

#define sin(x) maths_sin(x)
#define cos(x) maths_cos(x)
#define tan(x) maths_tan(x)
#define asin(x) maths_asin(x)
#define acos(x) maths_acos(x)
#define atan(x) maths_atan(x)
#define atan2(y, x) maths_atan2(y, x)
#define hypot(x, y) maths_hypot(x, y)
#define pow(x, y) maths_pow(x, y)
#define exp(x) maths_exp(x)
#define log(x) maths_log(x)
#define log2(x) maths_log2(x)
#define log10(x) maths_log10(x)
#define cbrt(x) maths_cbrt(x)
#define fmin(x, y) maths_fmin(x, y)
#define fmax(x, y) maths_fmax(x, y)
