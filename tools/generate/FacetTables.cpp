#include "Generate.h"
#include "facets/FacetTypes.h"

namespace lapidary {

std::string facetsReference()
{
    QString reference;
    for (const FacetType& type : facetTypes()) {
        reference +=
            QStringLiteral("\n### %1\n\n%2\n\n| %3 | Type | Meaning |\n|---|---|---|\n")
                .arg(type.name,
                     type.description + QLatin1String(type.takesPlayer ? " It takes a `player`." : ""),
                     QLatin1String(type.isList ? "Role" : "Field"));
        for (const FacetType::Field& field : type.fields)
            reference +=
                QStringLiteral("| `%1` | %2 | %3 |\n").arg(field.name, field.type, field.description);
    }

    return reference.toStdString();
}

} // namespace lapidary
