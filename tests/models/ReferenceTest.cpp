#include "app/Paths.h"
#include "core/Files.h"
#include "facets/FacetTypes.h"
#include "platform/GameLocation.h"

#include <gmock/gmock.h>

namespace lapidary::test {
namespace {

/// With LAPIDARY_UPDATE_DOCS set, this writes the reference instead of checking it.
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

    const auto path = toPath(sourceFolder()) / "docs/facets.md";
    const std::string page = readFile(path, 1);
    const std::string expected = page.substr(0, page.find("\n### ")) + reference.toStdString();
    if (qEnvironmentVariableIsSet("LAPIDARY_UPDATE_DOCS"))
        writeFileAtomically(path, expected);
    EXPECT_EQ(readFile(path, 1), expected) << "run the tests with LAPIDARY_UPDATE_DOCS=1";
}

} // namespace
} // namespace lapidary::test
