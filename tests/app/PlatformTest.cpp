#include "app/Quick.h"
#include "core/Files.h"
#include "engine/Property.h"
#include "platform/Audio.h"
#include "platform/ScreenSaver.h"
#include "platform/SettingsFile.h"
#include "support/Games.h"

#include <QDBusServer>
#include <QDBusVirtualObject>
#include <SDL_mixer.h>

namespace lapidary::test {
namespace {

using testing::HasSubstr;

TEST(Settings, AFileWithFaultsGivesWhatItCanAndIsKept)
{
    const TemporaryFolder folder;
    const auto path = folder.path() / "settings.json";
    const std::string text = "{\"fieldOfView\": 90,\n\"uiScale\": 70}";
    writeFileAtomically(path, text);
    SettingsFile settings(path);
    EXPECT_THAT(settings.problem(),
                HasSubstr("settings.json:2: \"uiScale\" must be a number from 0.75 to 1.5"));
    settings.set(QStringLiteral("viewRadius"), 1e9);
    EXPECT_THAT(errorOf([&] { return settings.set(QStringLiteral("viewRadios"), 1), 0; }),
                HasSubstr("did you mean \"viewRadius\""));
    settings.save();

    const SettingsFile again(path);
    EXPECT_TRUE(again.problem().empty() && again.values.fieldOfView == 90 &&
                again.values.viewRadius == maxViewRadius);
    EXPECT_EQ(readFile(folder.path() / "settings.json.damaged", 1), text);
}

TEST(Settings, ANewerFileIsLeftUntouched)
{
    const TemporaryFolder folder;
    const auto path = folder.path() / "settings.json";
    writeFileAtomically(path, R"({"format": 2})");
    SettingsFile settings(path);
    settings.save();
    EXPECT_THAT(settings.problem(), HasSubstr("newer version"));
    EXPECT_EQ(readFile(path, 1), R"({"format": 2})");
}

TEST(Settings, TwoProgramsEachKeepTheOthersChanges)
{
    const TemporaryFolder folder;
    const auto path = folder.path() / "settings.json";
    SettingsFile one(path);
    SettingsFile two(path);
    one.set(QStringLiteral("fieldOfView"), 90);
    one.rebindings["a"]["jump"].keys = {"J"};
    one.recentGames << QStringLiteral("/a");
    two.set(QStringLiteral("uiScale"), 1.5);
    two.rebindings["a"]["dig"].keys = {"K"};
    two.recentGames << QStringLiteral("/b");
    for (SettingsFile* settings : {&one, &two, &one})
        settings->save();

    const SettingsFile both(path);
    EXPECT_EQ(both.values.fieldOfView, 90);
    EXPECT_EQ(both.values.uiScale, 1.5);
    EXPECT_EQ(both.rebindings.at("a").size(), 2);
    EXPECT_EQ(both.recentGames.join(u' ').toStdString(), "/b /a");
}

/// Stands for the desktop, and notes what it is asked.
class MockScreenSaver : public QDBusVirtualObject {
public:
    [[nodiscard]] QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& message, const QDBusConnection& connection) override
    {
        const std::scoped_lock lock(m_mutex);
        m_calls += (message.member() + u' ' + message.arguments().value(0).toString() + u';').toStdString();
        return connection.send(message.createReply(7U));
    }
    std::string calls()
    {
        const std::scoped_lock lock(m_mutex);
        return m_calls;
    }

private:
    std::mutex m_mutex;
    std::string m_calls;
};

TEST(ScreenSaver, IsHeldOffOnceAndLetGoWithItsCookie)
{
    MockScreenSaver desktop;
    QDBusServer server;
    std::optional<QDBusConnection> served;
    QObject::connect(&server, &QDBusServer::newConnection, &desktop, [&](const QDBusConnection& connection) {
        served.emplace(connection)
            .registerVirtualObject(QStringLiteral("/org/freedesktop/ScreenSaver"), &desktop);
    });
    const QString name = QStringLiteral("screen saver");
    {
        ScreenSaver saver(QDBusConnection::connectToPeer(server.address(), name));
        ASSERT_TRUE(eventually([&] { return served.has_value(); }));
        EXPECT_TRUE(eventually([&] { return saver.setInhibited(true), !desktop.calls().empty(); }));
        EXPECT_TRUE(eventually([&] { return saver.setInhibited(false), desktop.calls().ends_with("7;"); }));
    }
    EXPECT_EQ(desktop.calls(), "Inhibit Lapidary;UnInhibit 7;");
    QDBusConnection::disconnectFromPeer(name);
}

/// The loudest samples, left and right, that the mixer makes of a sound.
std::array<int, 2> peaksOf(double volume, Audio::Bearing bearing)
{
    qputenv("SDL_AUDIODRIVER", "dummy");
    std::array<int, 2> peaks{};
    Audio audio;
    const Asset& sound = *wildlands()->sounds.find("hurt");
    UserSettings::Values settings;
    settings.effectsVolume = 0;
    audio.setVolumes(settings);
    audio.play(sound, {}); // opens the device
    Mix_SetPostMix(
        [](void* into, Uint8* bytes, int size) {
            const std::span samples(reinterpret_cast<const Sint16*>(bytes),
                                    static_cast<std::size_t>(size) / 2);
            for (std::size_t index = 0; index < samples.size(); ++index) {
                int& peak = (*static_cast<std::array<int, 2>*>(into))[index % 2];
                peak = std::max(peak, std::abs(samples[index]));
            }
        },
        &peaks);
    EXPECT_TRUE(eventually([&] { return audio.voiceCount() == 0; }));
    settings.effectsVolume = volume;
    audio.setVolumes(settings);
    audio.play(sound, {bearing});
    EXPECT_TRUE(eventually([&] { return audio.voiceCount() == 0; }));
    Mix_SetPostMix(nullptr, nullptr);
    return peaks;
}

TEST(Sound, AmbienceFadesFromLoopToLoopAndWithoutADeviceAllIsSilent)
{
    const Named<Asset>& sounds = wildlands()->sounds;
    for (const bool hasDevice : {false, true}) {
        qputenv("SDL_AUDIODRIVER", hasDevice ? "dummy" : "none at all");
        Audio audio;
        audio.setMusic(sounds.find("music/day"));
        const auto settlesAt = [&](const char* loop, int playing) {
            return eventually([&] {
                audio.setAmbience(sounds.find(loop));
                // The mixer must not be asked about its channels while it is closed.
                return Mix_QuerySpec(nullptr, nullptr, nullptr) == 0
                           ? !hasDevice
                           : hasDevice && Mix_Playing(-1) == playing;
            });
        };
        EXPECT_TRUE(settlesAt("ambience/day", 1) && settlesAt("ambience/cave", 2) && settlesAt("", 0));
        EXPECT_EQ(Mix_PlayingMusic() != 0, hasDevice);
    }
}

TEST(Sound, ALoopPlaysOnceWhileItIsKeptAndStopsByItsName)
{
    qputenv("SDL_AUDIODRIVER", "dummy");
    Audio audio;
    const Asset* sound = wildlands()->sounds.find("hurt");
    for (const double pitch : {1, 2})
        audio.keepLoops({{"a", sound, {.pitch = pitch, .name = "hum"}},
                         {"b", sound, {}},
                         {"far", sound, {{0, Audio::earshot}}}});
    EXPECT_EQ(audio.voiceCount(), 2);
    audio.stop("Hum", 0.05);
    EXPECT_TRUE(eventually([&] { return audio.voiceCount() == 1; }));
    audio.keepLoops({});
    EXPECT_TRUE(eventually([&] { return audio.voiceCount() == 0; }));
}

TEST(Sound, ItFollowsTheVolumeAndComesFromItsSide)
{
    const int full = peaksOf(1, {})[0];
    EXPECT_GT(full, 8000);
    EXPECT_NEAR(peaksOf(0.5, {})[1], full / 2.0, full / 20.0);
    const auto [left, right] = peaksOf(1, {90, Audio::earshot / 2});
    EXPECT_NEAR(right, full / 8.0, full / 40.0);
    EXPECT_LT(left, right / 3);
}

} // namespace

} // namespace lapidary::test
