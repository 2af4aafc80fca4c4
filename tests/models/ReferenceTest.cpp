#include "app/Reference.h"
#include "facets/FacetTypes.h"

#include <gmock/gmock.h>

namespace lapidary::test {
namespace {

TEST(FacetReference, FollowsFromTheDeclarations)
{
    QString reference;
    for (const FacetType& type : facetTypes()) {
        reference += QStringLiteral("\n### %1\n\n%2\n\n| %3 | Type | Meaning |\n|---|---|---|\n")
                         .arg(type.name, type.description, QLatin1String(type.isList ? "Role" : "Field"));
        for (const FacetType::Field& field : type.fields)
            reference +=
                QStringLiteral("| `%1` | %2 | %3 |\n").arg(field.name, field.type, field.description);
    }

    expectGenerated("docs/facets.md", reference.toStdString(), "\n### ");
}

} // namespace
} // namespace lapidary::test
