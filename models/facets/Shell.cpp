#include "facets/Shell.h"

#include "facets/FacetHub.h"

namespace lapidary {

void Shell::give(const char* name, const QVariantList& arguments)
{
    if (FacetHub* hub = FacetHub::of(*this))
        hub->obey({QLatin1String(name), arguments});
}

} // namespace lapidary
