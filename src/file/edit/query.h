/* Reading a document by key. The public functions are declared in <ringfx/document.h>. */
#ifndef RINGFX_FILE_QUERY_H
#define RINGFX_FILE_QUERY_H

#include "address.h"

#include <ringfx/document.h>

/* Whether the file has the step's object only to turn something on: "collision": {}. */
bool ringfx_step_is_switch(const Step *step);

/* What the last step of the address means while the file leaves it out. */
ringfx_value ringfx_default_at(const Address *address);

#endif
