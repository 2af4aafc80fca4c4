#include "app/Paths.h"
#include "app/Stage.h"
#include "authoring/PreviewBuilder.h"
#include "authoring/document/DocumentKinds.h"
#include "core/Files.h"
#include "devtools/DebugContext.h"
#include "devtools/Pins.h"
#include "editor/Document.h"
#include "editor/Project.h"
#include "engine/Property.h"
#include "facets/QmlValues.h"
#include "formats/tiled/TiledFile.h"
#include "gameplay/character/Model.h"
#include "gameplay/timelines/TimelineFrame.h"
#include "platform/Audio.h"
#include "platform/SettingsFile.h"
#include "scene/Figures.h"
#include "scene/GameModels.h"
#include "scene/Particles.h"
#include "scene/TileAtlas.h"
#include "shell/ScreenRoute.h"
#include "shell/ToastQueue.h"
#include "studio/Ffmpeg.h"
#include "studio/Waveforms.h"
#include "support/EditorHarness.h"
#include "support/Games.h"
#include "support/TinyGame.h"
#include "tiles/TileMap.h"

#include <QProcess>

#include <SDL_mixer.h>

/// The rows of docs/reference/limits.md that the command line cannot reach. tests/limits has the others.

namespace lapidary::test {
namespace {

TEST(Limits, AListInTheSettingsPastItsLimitIsNamed)
{
    const TemporaryFolder folder;
    std::string text = R"({"fieldOfView": 90, "recentGames": ["a")";
    for (int index = 0; index < 4096; ++index)
        text += R"(, "a")";
    writeFileAtomically(folder.path() / "settings.json", text + "]}");
    const SettingsFile settings(folder.path() / "settings.json");
    EXPECT_THAT(settings.problem(), testing::HasSubstr("has 4097 entries, and the limit is 4096"));
    EXPECT_EQ(settings.values.fieldOfView, 90);
}

TEST(Limits, ModelsPastTheLimitOfVariantsAreDrawnPlain)
{
    Stage stage;
    Entities entities;
    constexpr int count = Crowd::maxVariants + 50;
    const std::size_t stone = wildlands()->models.require("stone", "model");
    for (int index = 0; index < count; ++index) {
        const Entity entity = entities.create();
        entities.add(entity, Transform{{0, 20, -3}});
        Model& model = entities.add(entity, Model{});
        model.file = {static_cast<std::uint32_t>(stone + 1)};
        model.hide = {std::to_string(index)};
    }
    stage.snapshot.entities = entities.freeze();
    stage.update();
    EXPECT_EQ(stage.scene.crowd().loadOf(stone).entities, count);
    EXPECT_LE(stage.scene.crowd().loadOf(stone).drawCalls, Crowd::maxVariants);
}

/// A mono WAV file of a square wave.
std::string waveOf(std::uint32_t seconds)
{
    constexpr std::uint32_t rate = 1000;
    const auto bytes = [](std::uint32_t number) {
        std::string little;
        for (int shift = 0; shift < 32; shift += 8)
            little += static_cast<char>(number >> shift);
        return little;
    };
    std::string wave = "RIFF" + bytes(36 + seconds * rate) + "WAVEfmt " + bytes(16) + bytes(0x1'0001) +
                       bytes(rate) + bytes(rate) + bytes(0x8'0001) + "data" + bytes(seconds * rate);
    for (std::uint32_t sample = 0; sample < seconds * rate; ++sample)
        wave += sample % 4 < 2 ? '\x40' : '\x7F';
    return wave;
}

TEST(Limits, OnlyTheNearestFiguresAreDrawn)
{
    const auto game = TinyGame().load();
    const std::size_t figure = game->components.require("figure", "component");
    const auto verticesOf = [&](int count) {
        // The farthest come first, so that taking the first would differ.
        Level level;
        for (int left = count; left > 0; --left)
            level.entities.push_back({0,
                                      {},
                                      Vec3(left * 0.01, 20, 0),
                                      {{figure, game->components[figure].initial.with("item", "coin")}}});
        PreviewBuilder previewBuilder;
        previewBuilder.setEntities(game, level);
        const auto snapshot = previewBuilder.snapshot(std::make_shared<const ColumnMap>(), {}, 12);
        DynamicQuads quads(std::make_shared<GameModels>(game));
        Shadows shadows;
        drawFigures({*snapshot, snapshot->entities, {{0, 20, 0}}, {}, 1000}, quads, shadows);
        quads.commit();
        std::multiset<QByteArray> vertices;
        for (qsizetype at = 0; at < quads.vertexData().size(); at += quads.stride())
            vertices.insert(quads.vertexData().mid(at, sizeof(glm::vec3)));
        return vertices;
    };
    EXPECT_LT(verticesOf(4095).size(), verticesOf(4096).size());
    EXPECT_TRUE(verticesOf(4200) == verticesOf(4096));
}

TEST(Limits, TheOldestParticlesGiveWay)
{
    const TinyGame files;
    files.write("particles.json", R"({"particles": {"dust": {"count": 500, "texture": "rock"}}})");
    const auto game = files.load();
    Particles particles;
    for (int burst = 0; burst < 9; ++burst)
        particles.add({.kind = Effect::Kind::Particles, .text = "dust", .amount = 1}, *game);
    EXPECT_EQ(particles.count(), 4096);
}

TEST(Limits, SoundsPastTheirLimitsDoNotAddVoices)
{
    qputenv("SDL_AUDIODRIVER", "dummy");
    const TemporaryFolder folder;
    const Asset hum{"hum", folder.path() / "hum.wav"};
    writeFileAtomically(hum.path, waveOf(30));
    Audio audio;
    for (int count = 0; count < 60; ++count)
        audio.play(hum, {});
    audio.play(hum, {.name = "last"});
    EXPECT_EQ(audio.voiceCount(), 48);
    audio.stop("last", 0);
    EXPECT_TRUE(eventually([&] { return audio.voiceCount() == 47; }))
        << "the newest has taken the place of another";

    TimelineFrame timelines;
    for (int count = 0; count < 20; ++count)
        timelines.sounds.push_back({std::to_string(count), &hum});
    audio.follow(&timelines);
    EXPECT_EQ(Mix_Playing(-1), 16);
}

TEST(Limits, ASoundInAnExportIsSilentAfterAnHour)
{
    const TinyGame files;
    files.write("assets/sounds/hum.wav", waveOf(3605));
    files.write(
        "timelines/end.json",
        R"({"seconds": 2, "elements": [{"name": "a", "components": {"sound": {"file": "hum", "from": 3599}}}]})");
    const std::filesystem::path film = files.folder.path() / "end.mp4";
    ASSERT_EQ(
        QProcess::execute(buildFolder() + QStringLiteral("/bin/lapidary"),
                          QString::fromStdString("render|" + pathText(files.path / "timelines/end.json") +
                                                 "|-o|" + pathText(film) + "|--size|64x64|--fps|1")
                              .split(u'|')),
        0);
    const std::filesystem::path track = files.folder.path() / "end.wav";
    ASSERT_EQ(
        QProcess::execute(
            QStringLiteral("ffmpeg"),
            QString::fromStdString("-v|error|-i|" + pathText(film) + '|' + pathText(track)).split(u'|')),
        0);
    const std::vector samples = decodeSound(track, 2);
    const auto peakFrom = [&](double seconds) {
        return std::ranges::max(
            std::span(samples).subspan(static_cast<std::size_t>(2 * sampleRate * seconds), sampleRate / 2),
            {}, [](int sample) { return std::abs(sample); });
    };
    EXPECT_GT(std::abs(peakFrom(0.5)), 4000);
    EXPECT_LT(std::abs(peakFrom(1.5)), 40);
}

TEST(Limits, AScreenPastTheDeepestStackIsRefused)
{
    ScreenRoute route;
    for (int depth = 0; depth < 32; ++depth)
        route.open(QStringLiteral("Settings"));
    EXPECT_THROW(route.open(QStringLiteral("Settings")), Error);
    EXPECT_EQ(route.values().depth, 32);
}

TEST(Limits, TooManyValuesFromAScreenAreRefused)
{
    // The list itself is a value.
    EXPECT_EQ(valueFromQml(QVariantList(9'999, 1)).list().size(), 9'999);
    EXPECT_THROW(static_cast<void>(valueFromQml(QVariantList(10'000, 1))), Error);
}

TEST(Limits, ToastsPastTheirLimitAreLeftOut)
{
    ToastQueue toasts;
    for (int count = 0; count < 40; ++count)
        toasts.add(QString::number(count));
    EXPECT_EQ(toasts.size(), 32);
    EXPECT_EQ(toasts.rows().front().text, u"0");
}

TEST(Limits, APictureThatNoPageHoldsShowsAsAChequer)
{
    const TemporaryFolder folder;
    const auto tilesetOf = [&](TilePos size, int tileWidth) {
        const std::filesystem::path file = folder.path() / (std::to_string(size.x) + ".png");
        writePng(file, Image(size.x, size.y));
        TiledNode node{"tileset",
                       {{"tilewidth", std::to_string(tileWidth)}, {"tileheight", std::to_string(size.y)}}};
        node.add({.tag = "image", .attributes = {{"source", pathText(file)}}, .pixels = size});
        return Tileset(std::make_shared<const TiledNode>(node));
    };
    const auto isChequer = [](TileAtlas& atlas, int slot) {
        const int chequer = atlas.slotOf(TilePicture());
        atlas.update(0);
        return atlas.table()[slot] == atlas.table()[chequer];
    };
    TileAtlas wide;
    const Tileset widest = tilesetOf({4096, 1}, 4096);
    const Tileset tooWide = tilesetOf({4097, 1}, 4097);
    EXPECT_FALSE(isChequer(wide, wide.slotOf(&widest, 0)));
    EXPECT_TRUE(isChequer(wide, wide.slotOf(&tooWide, 0)));

    // A page holds sixteen, and the chequer is one of them.
    TileAtlas small(64);
    const Tileset many = tilesetOf({16 * 70, 16}, 16);
    int shown = 0;
    for (int id = 0; id < 70; ++id)
        shown += isChequer(small, small.slotOf(&many, id)) ? 0 : 1;
    EXPECT_EQ(shown, 63);
    EXPECT_EQ(small.pages().size(), 4);
}

TEST(Limits, AWaveformEndsAfterTenMinutes)
{
    const TemporaryFolder folder;
    writeFileAtomically(folder.path() / "long.wav", waveOf(605));
    EXPECT_NEAR(static_cast<double>(readWaveform(folder.path() / "long.wav").peaks.size()) /
                    Waveform::peaksPerSecond,
                600, 0.5);
}

TEST(Limits, TheOldestStepsOfADocumentGo)
{
    const TinyGame files;
    EditorHarness harness(files.path, "game.json");
    const std::filesystem::path path = files.path / "game.json";
    const DocumentKind& kind = *kindOfFile(path, files.path);
    Task task;
    Document document(kind, harness.context, path, Document::read(kind, path, files.path, {}, task), [] {});
    for (int step = 0; step < 1005; ++step)
        document.adopt(
            std::to_string(step),
            Document::read(kind, path, files.path, {{path, "{} // " + std::to_string(step)}}, task), false);
    EXPECT_EQ(document.history().count(), 1000);
    EXPECT_EQ(document.history().text(0), u"5");
}

TEST(Limits, TheOldestChangesOfFilesCannotBeTakenBack)
{
    const TinyGame files;
    const WorkbenchHost host{};
    EditorContext context{};
    JobQueue jobs([] {}, [] {});
    Project project(host, context, jobs, [] {});
    const std::filesystem::path note = files.path / "note.txt";
    for (int step = 1; step <= 20; ++step)
        project.applyStep("Write", {{note, std::to_string(step)}});
    while (project.lastStep())
        project.undoStep();
    EXPECT_EQ(readFile(note, 1), "4");
}

TEST(Limits, APinPastTheirLimitIsRefusedWithAMessage)
{
    WorkerPool workers(0);
    Simulation simulation(TinyGame().load(), {.viewRadius = 2}, workers);
    DebugContext context;
    context.snapshot = simulation.snapshot();
    std::string told;
    context.tell = [&told](const std::string& text, bool) { told = text; };
    Pins pins(context);
    for (int count = 1; count <= 9; ++count) {
        EXPECT_EQ(told, "");
        pins.toggle({std::to_string(count)});
    }
    EXPECT_TRUE(pins.has({"8"}));
    EXPECT_FALSE(pins.has({"9"}));
    EXPECT_EQ(told, "At most 8 things can be pinned");
}

} // namespace

} // namespace lapidary::test
