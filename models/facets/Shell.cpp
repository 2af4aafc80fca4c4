#include "facets/Shell.h"

#include "facets/FacetHub.h"

namespace lapidary {

void Shell::give(const ShellCommand& command)
{
    if (FacetHub* hub = FacetHub::of(*this))
        hub->dispatch(command);
}

} // namespace lapidary
