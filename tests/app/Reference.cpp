#include "app/Reference.h"

#include "app/Paths.h"
#include "core/Files.h"
#include "platform/GameLocation.h"

#include <gmock/gmock.h>

namespace lapidary::test {

void expectGenerated(const std::string& file, const std::string& text, const std::string& mark)
{
    const auto path = toPath(sourceFolder()) / file;
    const std::string page = mark.empty() ? "" : readFile(path, 1);
    const std::string expected = page.substr(0, page.find(mark)) + text;
    if (qEnvironmentVariableIsSet("LAPIDARY_UPDATE_DOCS"))
        writeFileAtomically(path, expected);
    EXPECT_EQ(readFile(path, 1), expected) << file << ": run the tests with LAPIDARY_UPDATE_DOCS=1";
}

} // namespace lapidary::test
