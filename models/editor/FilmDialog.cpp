#include "authoring/document/Forms.h"
#include "authoring/exchange/Exchange.h"
#include "core/Files.h"
#include "editor/Dialogs.h"
#include "editor/Document.h"
#include "editor/OwnProcess.h"
#include "editor/Workbench.h"

#include <QDir>

#include <cstring>

namespace lapidary {

namespace {

struct Format {
    const char* title;
    const char* ending;
    bool moves;
};

constexpr auto formats = std::to_array<Format>({
    {"MP4 video", ".mp4", true},
    {"WebM video", ".webm", true},
    {"GIF animation", ".gif", true},
    {"PNG sequence", "-####.png", true},
    {"PNG still", ".png", false},
    {"JPEG still", ".jpg", false},
});

/// The export format for a file's name, or null.
const Format* formatOf(const std::string& file)
{
    const std::string name = lowerCase(file.substr(file.rfind('/') + 1));
    if (name.ends_with(".png") && name.find('#') != std::string::npos)
        return &formats[3];
    const auto* found =
        std::ranges::find_if(formats, [&](const Format& format) { return name.ends_with(format.ending); });
    return found == formats.end() ? nullptr : found;
}

/// Whether a file, or the first of a sequence, is there.
bool isTaken(std::string file)
{
    std::replace(file.begin() + static_cast<std::ptrdiff_t>(file.rfind('/') + 1), file.end(), '#', '0');
    std::error_code ignored;
    return std::filesystem::exists(pathFromText(file), ignored);
}

/// `shape` is the stage's width over its height.
Fields formOf(std::string& file, FilmPlan& plan, double shape)
{
    const auto setWidth = [&plan, shape](double width) {
        plan.width = static_cast<int>(width);
        plan.height = std::clamp(static_cast<int>(std::lround(width / shape)), 16, 8192);
    };
    const Format* format = formatOf(file);
    std::vector<std::string> titles;
    std::ranges::transform(formats, std::back_inserter(titles), &Format::title);
    const auto setFormat = [&file, format](const std::string& title) {
        const std::size_t end = format && lowerCase(file).ends_with(format->ending)
                                    ? file.size() - std::strlen(format->ending)
                                    : file.size();
        file = file.substr(0, end) + std::ranges::find(formats, title, &Format::title)->ending;
    };
    const auto seconds = [](const char* label, double& value) {
        return numberField(
            label, value, {0, 1e6}, [&value](double given) { value = given; },
            "In seconds, with each turn of a loop counted.");
    };
    Fields fields{choiceField("As", format ? format->title : "", titles, setFormat),
                  {FormField::Kind::SaveFile,
                   "To",
                   file,
                   [&file](const std::string& path) { file = path; },
                   {},
                   {"Videos and pictures (*.mp4 *.webm *.gif *.png *.jpg)"}},
                  numberField("Width", plan.width, {16, 8192, true}, setWidth, "The height follows it."),
                  countField("Height", plan.height, 16, 8192)};
    if (!format || format->moves)
        fields.insert(fields.end(), {numberField("Frames a second", plan.fps, {1, 240},
                                                 [&plan](double fps) { plan.fps = fps; }),
                                     seconds("From", plan.from), seconds("Until", plan.until)});
    else
        fields.push_back(seconds("At", plan.moment));
    if (isTaken(file))
        fields.push_back(noteField("That file exists, and will be replaced."));
    return fields;
}

} // namespace

void askForFilm(EditorSession& session)
{
    const std::string name = pathText(session.documents.current()->path().stem());
    const auto file =
        std::make_shared<std::string>(QDir::homePath().toStdString() + '/' + fileNameFor(name) + ".mp4");
    const auto plan = std::make_shared<FilmPlan>(session.documents.editor()->film().value_or(FilmPlan()));
    const double shape = static_cast<double>(plan->width) / plan->height;
    if (const auto last = session.films.find(session.documents.current()->path());
        last != session.films.end()) {
        const auto& [lastFile, lastPlan] = last->second;
        *file = lastFile;
        *plan = {lastPlan.width, lastPlan.height, lastPlan.fps, plan->from, plan->until, plan->moment};
    }
    const Callback start = [&session, name, file, plan, source = session.documents.current()->path()] {
        const Format* format = formatOf(*file);
        if (!format)
            throw Error("the file must end in .mp4, .webm, .gif, .png or .jpg");
        if (format->moves && plan->until <= plan->from)
            throw Error("it must start before it ends");
        const std::string output = pathText(pathInField(*file));
        session.films[source] = {*file, *plan};
        std::vector<std::string> words{"render",
                                       pathText(source),
                                       "--output=" + output,
                                       "--progress",
                                       "--size",
                                       std::to_string(plan->width) + 'x' + std::to_string(plan->height),
                                       "--time",
                                       numberText(format->moves ? plan->from : plan->moment)};
        if (format->moves)
            words.insert(words.end(), {"--fps", numberText(plan->fps), "--until", numberText(plan->until)});
        QStringList arguments;
        std::ranges::transform(words, std::back_inserter(arguments), &QString::fromStdString);
        // Export in another process, since drawing needs the GUI thread, which the editor's window is using.
        session.jobs.add(
            "Exporting " + name,
            [&session, arguments, output, program = session.host.program](Task& task) -> Callback {
                return [&session, output, warnings = runCommand(arguments, program, task).warnings] {
                    session.prompts.tell("Exported to " + output);
                    if (!warnings.empty())
                        session.prompts.ask({"Exported, with warnings", warnings, {}});
                };
            });
    };
    session.documents.settle(session.documents.documents(), "exporting", false, [=, &session] {
        session.prompts.ask(
            {"Export " + name, "", {{"Export", start}}, [=] { return formOf(*file, *plan, shape); }});
    });
}

} // namespace lapidary
