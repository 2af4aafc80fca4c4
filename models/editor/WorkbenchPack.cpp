#include "authoring/Exchange.h"
#include "authoring/Forms.h"
#include "core/Files.h"
#include "editor/OwnProcess.h"
#include "editor/Workbench.h"

#include <QDir>

namespace lapidary {

void Workbench::askForPack()
{
    const std::string name = pathText(m_workshop.folder.filename());
    const auto folder =
        std::make_shared<std::string>(QDir::homePath().toStdString() + '/' + name + "-packed");
    const Deed start = [this, folder] {
        const std::string output = pathText(pathInField(*folder));
        const QStringList arguments{QStringLiteral("pack"),
                                    QString::fromStdString(pathText(m_workshop.folder)),
                                    QString::fromStdString("--output=" + output)};
        startWork("Packing", [this, arguments, output, program = m_host.program](Task& task) -> Deed {
            return [this, output, warnings = runCommand(arguments, program, task)] {
                tell("Packed. Players start " + output + "/play");
                if (!warnings.empty())
                    ask({"Packed, with warnings", warnings, {}});
            };
        });
    };
    const auto form = [folder] {
        return Fields{{FormField::Kind::Folder, "Into", *folder,
                       [folder](const std::string& path) { *folder = path; }}};
    };
    settle(documents(), "packing", [=, this] {
        ask({"Pack the game",
             "This checks it, and writes a folder that plays it without Lapidary or Qt. Choose a new folder, "
             "or one that was packed before.",
             {{"Pack", start}},
             form});
    });
}

} // namespace lapidary
