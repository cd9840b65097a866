#include "workshop/constants.h"

Words constant_spelt(const Quantity *quantity, double value)
{
  if (quantity->field.storage == STORED_AS_BOOL)
    return value != 0 ? (Words){"true"} : (Words){"false"};
  return number_exact(value);
}
