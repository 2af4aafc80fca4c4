#include "app/Paths.h"

// Only this file is compiled with paths in it, so the others can be cached across checkouts.
namespace lapidary::test {

QString sourceFolder()
{
    return QString::fromUtf8(LAPIDARY_SOURCE);
}

QString buildFolder()
{
    return QString::fromUtf8(LAPIDARY_BUILD);
}

QString cmakeProgram()
{
    return QString::fromUtf8(LAPIDARY_CMAKE);
}

} // namespace lapidary::test
