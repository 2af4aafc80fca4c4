#include "cli/Command.h"

#include "cli/Outputs.h"
#include "core/Hasher.h"
#include "core/Text.h"
#include "platform/GameLocation.h"
#include "sim/Survey.h"

#include <QCoreApplication>

namespace lapidary {
namespace {

constexpr std::array<Arguments::Flag, 6> mapFlags{{
    {"seed", "N", "The world's seed (default: the game's own)"},
    {"radius", "N", "Columns on each side of the centre, 0 to 128 (default: 12)"},
    {"center", "X,Z", "The block at the centre (default: 0,0)"},
    {"threads", "N", "How many threads work, 1 to 256 (default: one for each processor)"},
    {"output o", "PNG", "Draws the columns from above, a pixel for each block"},
    {"json", nullptr, "Prints the result as JSON"},
}};
constexpr int defaultRadius = 12;

double shareOf(std::int64_t part, std::size_t whole)
{
    return static_cast<double>(part) / static_cast<double>(whole);
}

void printSurvey(const Survey& survey, const Game& game, bool asJson)
{
    const std::string hash = hashText(survey.hash());
    const double caveShare = shareOf(survey.caveCells, survey.groundCells);
    const auto percent = [](double share) {
        return QString::number(100 * share, 'f', 1).toStdString() + '%';
    };
    QJsonObject biomes;
    std::string biomeLines;
    for (std::size_t index = 0; index < survey.biomePillars.size(); ++index) {
        if (survey.biomePillars[index] == 0)
            continue;
        const double share = shareOf(survey.biomePillars[index], survey.columns.size() * cellsPerLayer);
        biomes.insert(QString::fromStdString(game.world.biomes[index].name), share);
        biomeLines += "  " + game.world.biomes[index].name + ": " + percent(share) + '\n';
    }
    if (asJson) {
        printJson({{QStringLiteral("columns"), static_cast<qint64>(survey.columns.size())},
                   {QStringLiteral("hash"), QString::fromStdString(hash)},
                   {QStringLiteral("biomes"), biomes},
                   {QStringLiteral("trees"), static_cast<qint64>(survey.trees)},
                   {QStringLiteral("cave_share"), caveShare}});
        return;
    }
    printText("columns: " + std::to_string(survey.columns.size()) + "\nhash: " + hash +
              "\ntrees: " + std::to_string(survey.trees) + "\ncaves: " + percent(caveShare) +
              " of the ground\nbiomes:\n" + biomeLines);
}

void runMap(const Arguments& arguments, Process& process)
{
    const auto seed = arguments.seed("seed");
    const int radius = arguments.integer("radius", 0, maxSurveyRadius).value_or(defaultRadius);
    const auto centre = arguments.numbers("center", {anywhere, anywhere}).value_or(std::vector{0.0, 0.0});
    const int threads = threadsOf(arguments);
    const QString output = arguments.path("output");

    const QCoreApplication application(process.argc, process.argv);
    const auto game = loadGame(locateGame(arguments.operand()));
    checkOutputs({"output"}, arguments, process, laterInputsOf(*game));
    WorkerPool workers(threads - 1);
    const Survey survey = surveyWorld(std::make_shared<ColumnSource>(game, seed.value_or(game->seed)),
                                      blockAt({centre[0], 0, centre[1]}).column(), radius, workers);
    if (!output.isEmpty())
        writePng(toPath(output), drawSurvey(survey, *game));
    printSurvey(survey, *game, arguments.has("json"));
}

} // namespace

Command mapCommand()
{
    return {"map", "GAME", "Generates and lights a square of the world, and describes or draws it", mapFlags,
            runMap};
}

} // namespace lapidary
