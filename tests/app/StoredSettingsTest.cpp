#include "core/Files.h"
#include "platform/SettingsFile.h"
#include "support/Games.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <gmock/gmock.h>

/// tests/formats/README.md tells how the files came about.

namespace lapidary::test {
namespace {

TEST(StoredFormats, EachFileOfSettingsHasWhatThePlayerChose)
{
    for (const std::filesystem::path& original : storedFormatFolders()) {
        SCOPED_TRACE(pathText(original));
        const TemporaryFolder folder;
        std::filesystem::copy(original / "settings.json", folder.path());
        const SettingsFile settings(folder.path() / "settings.json");
        EXPECT_EQ(settings.problem(), "");
        EXPECT_EQ(settings.values.fieldOfView, 85);
        EXPECT_EQ(settings.values.musicVolume, 0.25);
        EXPECT_TRUE(settings.values.invertLook);
        EXPECT_EQ(settings.values.language.toStdString(), "de");
        EXPECT_EQ(settings.pins.at("relic"), "ringer");
        const InputAction& ring = settings.rebindings.at("relic").at("ring");
        EXPECT_THAT(ring.keys, testing::ElementsAre("R"));
        EXPECT_FALSE(ring.touch);
    }
}

/// If this fails, add a folder to tests/formats.
TEST(StoredFormats, TheNewestSettingsHaveTheVersionThatIsWrittenNow)
{
    const auto formatOf = [](const std::filesystem::path& path) {
        const QJsonObject root =
            QJsonDocument::fromJson(QByteArray::fromStdString(readFile(path, 1))).object();
        return root.value(QStringLiteral("format")).toInt();
    };
    const TemporaryFolder folder;
    SettingsFile settings(folder.path() / "settings.json");
    settings.save();
    EXPECT_EQ(formatOf(storedFormatFolders().back() / "settings.json"),
              formatOf(folder.path() / "settings.json"));
}

} // namespace
} // namespace lapidary::test
