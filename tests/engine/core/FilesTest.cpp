#include "core/Files.h"
#include "core/Draft.h"
#include "core/ReadLog.h"
#include "engine/Property.h"
#include "support/Games.h"

#include <sys/wait.h>
#include <unistd.h>

namespace lapidary::test {
namespace {

namespace fs = std::filesystem;

TEST(Files, AReplacedFileKeepsItsModeAndItsLinkAndAReadOnlyOneIsRefused)
{
    const TemporaryFolder folder;
    const fs::path file = folder.path() / "a";
    const fs::path link = folder.path() / "link";
    writeFileAtomically(file, "one");
    fs::create_symlink("a", link);
    fs::permissions(file, fs::perms{0750});
    writeFileAtomically(link, "two");
    EXPECT_TRUE(fs::is_symlink(link));
    EXPECT_EQ(fs::status(file).permissions(), fs::perms{0750});

    fs::permissions(file, fs::perms{0444});
    EXPECT_THAT(errorOf([&] { return writeFileAtomically(link, "three"), 0; }),
                testing::HasSubstr("read-only"));
    const ReadLog reads;
    EXPECT_EQ(readFile(file, 1), "two");
    EXPECT_THAT(reads.files(), testing::ElementsAre(file));
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

TEST(Files, TheDraftsOfADeadProcessAreClearedAndThoseOfALivingOneStay)
{
    const TemporaryFolder folder;
    makeFolder(folder.path() / "deep");
    const pid_t child = fork();
    if (child == 0) {
        const Draft file(folder.path() / "a", Draft::Kind::File);
        const Draft whole(folder.path() / "deep/b", Draft::Kind::Folder);
        writeFileAtomically(whole.path() / "part", "x");
        _exit(0);
    }
    waitpid(child, nullptr, 0);
    const Draft living(folder.path() / "c", Draft::Kind::File);
    EXPECT_EQ(std::distance(fs::recursive_directory_iterator(folder.path()), {}), 5);
    clearLeftoversUnder(folder.path());
    EXPECT_THAT(std::vector<fs::path>(fs::recursive_directory_iterator(folder.path()), {}),
                testing::UnorderedElementsAre(folder.path() / "deep", living.path()));
}

} // namespace
} // namespace lapidary::test
