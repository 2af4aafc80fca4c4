#include "authoring/tiles/MapEditor.h"
#include "bench/Bench.h"
#include "bench/Frames.h"
#include "core/Files.h"
#include "formats/tiled/TiledFile.h"
#include "platform/Display.h"
#include "platform/GameLocation.h"
#include "platform/ProcessUsage.h"
#include "scene/WorldScene.h"
#include "studio/EditorWindow.h"
#include "support/TinyGame.h"

#include "support/EditorHarness.h"
#include <QProcess>
#include <QStandardPaths>

namespace lapidary::bench {

namespace {

namespace fs = std::filesystem;

constexpr auto modelsView = R"(
    import QtQuick; import QtQuick3D
    Window {
        id: window
        required property int columns
        required property int rows
        width: 1280; height: 720; visible: true
        View3D {
            anchors.fill: parent; renderMode: View3D.Underlay
            OrthographicCamera { objectName: "camera"; z: 100 }
            DefaultMaterial { id: paint; lighting: DefaultMaterial.NoLighting }
            Repeater3D {
                model: window.columns * window.rows
                Model {
                    required property int index
                    source: "#Rectangle"; materials: [paint]; scale: Qt.vector3d(0.1, 0.1, 1)
                    x: index % window.columns * 10 - 400; y: Math.floor(index / window.columns) * 10 - 300
                }
            }
        }
    })";

/// One CSV layer, with any of 256 tiles of 32 pixels in each cell.
void writeMap(const fs::path& file, TilePos size)
{
    Random random(1);
    Image sheet(512, 512);
    std::ranges::generate(sheet.pixels, [pixel = 0]() mutable {
        return Rgba{static_cast<std::uint8_t>(pixel++ / 32), 128, 64, 255};
    });
    writePng(file.parent_path() / "sheet.png", sheet);
    const std::string sides =
        "width=\"" + std::to_string(size.x) + "\" height=\"" + std::to_string(size.y) + '"';
    std::string text =
        R"(<map version="1.8" orientation="orthogonal" tilewidth="32" tileheight="32" )" + sides +
        R"(><tileset firstgid="1" name="sheet" tilewidth="32" tileheight="32" tilecount="256" columns="16"><image source="sheet.png" width="512" height="512"/></tileset><layer id="1" )" +
        sides + R"(><data encoding="csv">)";
    for (int cell = 0; cell < size.x * size.y; ++cell)
        text += (cell == 0 ? "" : ",") + std::string(cell % size.x == 0 ? "\n" : "") +
                std::to_string(random.between(1, 256));
    writeFileAtomically(file, text + "\n</data></layer></map>\n");
}

/// The seconds and the peak MiB of a program.
std::pair<double, double> measure(const QStringList& command)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(QStringLiteral("QT_QPA_PLATFORM"), QStringLiteral("offscreen"));
    process.setProcessEnvironment(environment);
    QElapsedTimer timer;
    timer.start();
    process.start(QStringLiteral("time"), QStringList{QStringLiteral("-f"), QStringLiteral("%M")} + command);
    require(process.waitForFinished(-1) && process.exitCode() == 0,
            command.join(u' ').toStdString() + " runs under GNU time");
    return {static_cast<double>(timer.nsecsElapsed()) / 1e9,
            process.readAllStandardError().trimmed().split('\n').back().toDouble() / 1024};
}

void timeImport(QJsonObject& result)
{
    const test::TinyGame tiny;
    const fs::path map = tiny.folder.path() / "big.tmx";
    writeMap(map, {2048, 2048});
    std::pair ours(1e9, 1e9);
    std::pair theirs(1e9, 1e9);
    for (int run = 0; run < 5; ++run) {
        ours = std::min(
            ours, measure({QCoreApplication::applicationDirPath() + QStringLiteral("/lapidary"),
                           QStringLiteral("import"), fromPath(map), QStringLiteral("--into"),
                           fromPath(tiny.path), QStringLiteral("--name"), QStringLiteral("big%1").arg(run)}));
        theirs = std::min(
            theirs, measure({QStringLiteral("tiled"), QStringLiteral("--export-map"), QStringLiteral("tmx"),
                             fromPath(map), fromPath(tiny.folder.path() / "out.tmx")}));
    }
    require(!readTiled(tiny.path / "levels/big0.tmx")
                 .root->child("layer")
                 ->cells.differsFrom(readTiled(tiny.folder.path() / "out.tmx").root->child("layer")->cells),
            "both have written the same cells");
    result.insert(u"import_s", rounded(ours.first));
    result.insert(u"import_mib", rounded(ours.second));
    result.insert(u"tiled_s", rounded(theirs.first));
    result.insert(u"tiled_mib", rounded(theirs.second));
}

/// In the real editor at true size: the mean time of a move of the mouse and its frame, while painting and
/// while panning.
std::pair<double, double> timeEditor(int side, bool hasRules)
{
    const test::TinyGame tiny;
    if (Random random(1); hasRules)
        test::writeAutoLayerMap(tiny.path, side, 100, random);
    else
        writeMap(tiny.path / "levels/auto.tmx", {side, side});
    EditorWindow window({.game = tiny.path,
                         .file = tiny.path / "levels/auto.tmx",
                         .pose = EyePose{{side / 2, 0, side / 2}},
                         .interactive = false});
    const auto settle = [&] {
        while (!window.isLoaded())
            drawFrame(window.window());
    };
    const auto drag = [&](Pointer::Button button, int round) {
        constexpr int moves = 60;
        settle();
        const double start = threadCpuMs();
        for (int move = 0; move <= moves; ++move) {
            const Pointer::Kind kind = move == 0
                                           ? Pointer::Kind::Press
                                           : (move == moves ? Pointer::Kind::Release : Pointer::Kind::Move);
            const double along = round % 2 == 0 ? move : moves - move;
            window.bench().point({kind,
                                  {20 + 12 * along, 20 + 32 * round + along},
                                  kind == Pointer::Kind::Move ? Pointer::Button::None : button});
            drawFrame(window.window());
        }
        return (threadCpuMs() - start) / moves;
    };
    if (hasRules) {
        settle();
        const QList<QVariantMap>& layers = window.bench().rows(QStringLiteral("layers"))->all();
        window.bench().pick(
            QStringLiteral("layers"),
            static_cast<int>(std::ranges::find(layers, QStringLiteral("Walls"),
                                               [](const QVariantMap& row) {
                                                   return row[QStringLiteral("text")].toString();
                                               }) -
                             layers.begin()));
    }
    std::vector<double> strokes;
    std::vector<double> pans;
    for (int round = 0; round < 11; ++round) {
        const Revision before = window.bench().editor() ? window.bench().editor()->revision() : nullptr;
        strokes.push_back(drag(Pointer::Button::Left, round));
        require(window.bench().editor()->revision() != before, "a stroke changes the map");
    }
    for (int round = 0; round < 11; ++round)
        pans.push_back(drag(Pointer::Button::Middle, round));
    return {percentile(strokes, 0.5), percentile(pans, 0.5)};
}

void timeStillFrames(TilePos size, QJsonObject& result)
{
    const test::TinyGame tiny;
    writeMap(tiny.path / "map.tmx", size);
    WorkerPool workers(0);
    PreviewBuilder previewBuilder;
    previewBuilder.setEntities(tiny.load(), {});
    const std::shared_ptr snapshot = previewBuilder.snapshot({}, {}, 12);
    WorldScene scene(std::make_shared<GameModels>(snapshot->game), workers, 2);
    const MapViewport sight{std::make_shared<const TileMap>(readTiled(tiny.path / "map.tmx").root),
                            {Vec2(size.x, size.y) * 16.0, 700.0 / 32 / size.y, false, {1280, 720}}};
    scene.update(*snapshot, sight);
    const MapScene::Work first = scene.map()->work();
    QQmlEngine engine;
    const double ours = timeFrames(
        *show(engine, ourView, {{QStringLiteral("world"), QVariant::fromValue(&scene)}}), [](int) {},
        [&] { scene.update(*snapshot, sight); });
    const double models = timeFrames(
        *show(engine, modelsView, {{QStringLiteral("columns"), size.x}, {QStringLiteral("rows"), size.y}}),
        [](int) {}, [] {});
    require(first.regions > 0, "the map is in view");
    const QString name = QStringLiteral("tiles%1_").arg(size.x * size.y);
    result.insert(name + QStringLiteral("frame_ms"), rounded(ours));
    result.insert(name + QStringLiteral("models_frame_ms"), rounded(models));
    result.insert(name + QStringLiteral("times_less"), rounded(models / ours));
    result.insert(name + QStringLiteral("rebuilt_or_uploaded"),
                  static_cast<qint64>(scene.map()->work().regions + scene.map()->work().uploads -
                                      first.regions - first.uploads));
}

} // namespace

QJsonObject tiles(int& argc, char** argv)
{
    useNullRenderer();
    const auto application = openDisplay(argc, argv, false);
    QJsonObject result;
    timeImport(result);
    for (const int side : {64, 2048, 64, 2048, 64, 2048}) {
        const auto [stroke, pan] = timeEditor(side, false);
        keepLeast(result, QStringLiteral("stroke_%1_ms").arg(side), stroke);
        keepLeast(result, QStringLiteral("pan_%1_ms").arg(side), pan);
    }
    timeStillFrames({20, 15}, result);
    timeStillFrames({75, 40}, result);
    return result;
}

QJsonObject autoLayers(int& argc, char** argv)
{
    useNullRenderer();
    const auto application = openDisplay(argc, argv, false);
    QJsonObject result;
    for (const int side : {64, 2048, 64, 2048})
        keepLeast(result, QStringLiteral("stroke_%1_ms").arg(side), timeEditor(side, true).first);
    return result;
}

} // namespace lapidary::bench
