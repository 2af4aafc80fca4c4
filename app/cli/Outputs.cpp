#include "cli/Outputs.h"

#include "core/Files.h"
#include "platform/GameLocation.h"

#include <QRegularExpression>

namespace lapidary {
namespace fs = std::filesystem;

void checkNotInput(const fs::path& output, const Process& process, std::span<const fs::path> moreInputs)
{
    static const QRegularExpression hashes(QStringLiteral(R"((\\#)+)"));
    const QRegularExpression numbered(QRegularExpression::anchoredPattern(
        QRegularExpression::escape(fromPath(output.filename())).replace(hashes, QStringLiteral("[0-9]+"))));
    const auto check = [&](const fs::path& input) {
        const bool isNamed = numbered.match(fromPath(input.filename())).hasMatch();
        std::error_code ignored;
        if (isNamed ? isSameFile(output.parent_path() / input.filename(), input)
                    : fs::equivalent(output, input, ignored))
            throw Error(pathText(input), "is one of this command's inputs, so it is not written over");
    };
    std::ranges::for_each(process.reads->files(), check);
    std::ranges::for_each(moreInputs, check);
}

void checkOutputs(std::initializer_list<const char*> flags, const Arguments& arguments,
                  const Process& process, std::span<const fs::path> moreInputs)
{
    std::map<std::string, fs::path> earlier;
    for (const std::string flag : flags) {
        if (!arguments.has(flag.c_str()))
            continue;
        const fs::path output = toPath(arguments.path(flag.c_str()));
        for (const auto& [other, path] : earlier) {
            if (isSameFile(output, path) && !fs::is_other(output))
                throw UsageError("--" + other + " and --" + flag + " name the same file, " +
                                 inQuotes(pathText(output)));
        }
        checkNotInput(output, process, moreInputs);
        earlier[flag] = output;
    }
}

std::vector<fs::path> laterInputsOf(const Game& game)
{
    std::vector files{settingsFile(), profileFileOf(game.id)};
    std::ranges::transform(game.sounds, std::back_inserter(files), &Asset::path);
    std::ranges::transform(game.screens, std::back_inserter(files), &Asset::path);
    return files;
}

} // namespace lapidary
