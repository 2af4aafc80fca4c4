#include "authoring/document/Forms.h"
#include "authoring/exchange/Exchange.h"
#include "core/Files.h"
#include "editor/Dialogs.h"
#include "editor/OwnProcess.h"
#include "editor/Workbench.h"

#include <QDir>

namespace lapidary {

void askForPack(EditorSession& session)
{
    const std::string name = pathText(session.context.folder.filename());
    const auto folder =
        std::make_shared<std::string>(QDir::homePath().toStdString() + '/' + name + "-packed");
    const Callback start = [&session, folder] {
        const std::string output = pathText(pathInField(*folder));
        const QStringList arguments{QStringLiteral("pack"),
                                    QString::fromStdString(pathText(session.context.folder)),
                                    QString::fromStdString("--output=" + output)};
        session.jobs.add(
            "Packing", [&session, arguments, output, program = session.host.program](Task& task) -> Callback {
                return [&session, output, said = runCommand(arguments, program, task)] {
                    session.prompts.tell("Packed. Players start " + output + "/play");
                    // More than one line lists what was left out.
                    if (!said.warnings.empty())
                        session.prompts.ask(
                            {"Packed, with warnings", said.warnings + "\n\n" + said.printed, {}});
                    else if (std::ranges::count(said.printed, '\n') > 1)
                        session.prompts.ask({"Packed", said.printed, {}});
                };
            });
    };
    const auto form = [folder] {
        return Fields{{FormField::Kind::Folder, "Into", *folder,
                       [folder](const std::string& path) { *folder = path; }}};
    };
    session.documents.settle(session.documents.documents(), "packing", false, [=, &session] {
        session.prompts.ask(
            {"Pack the game",
             "This checks it, and writes a folder that plays it without Lapidary or Qt. Choose a new folder, "
             "or one that was packed before.",
             {{"Pack", start}},
             form});
    });
}

} // namespace lapidary
