#include "core/Version.h"

namespace lapidary {

const char* programVersion()
{
    return LAPIDARY_VERSION;
}

} // namespace lapidary
