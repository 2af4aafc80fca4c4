#include "core/Version.h"

namespace lapidary {

const char* programVersion()
{
    return LAPIDARY_VERSION;
}

const char* programCommit()
{
    return
#include "Commit.inc"
        ;
}

} // namespace lapidary
