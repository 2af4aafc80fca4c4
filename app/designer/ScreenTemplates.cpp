#include "designer/ScreenTemplates.h"

#include "authoring/data/TextEditor.h"
#include "authoring/document/DocumentKinds.h"
#include "authoring/document/Forms.h"
#include "authoring/screens/QmlQueries.h"
#include "authoring/screens/QmlText.h"
#include "core/Files.h"
#include "shell/ScreenRoute.h"

#include "content/Schema.h"
#include <QFile>
#include <QFileInfo>
#include <QUrl>

namespace lapidary {
namespace {

struct ScreenTemplate {
    const char* title;
    const char* text;
};

constexpr auto screenTemplates = std::to_array<ScreenTemplate>({
    {"New: an empty HUD", R"(import QtQuick
import Lapidary.Controls

Item {
    SafeFrame {
    }
}
)"},
    {"New: the shell's HUD, to add to", R"(import QtQuick
import Lapidary.Controls
import Lapidary.Hud as Stock

Stock.Hud {
    SafeFrame {
    }
}
)"},
    {"New: a menu", R"(import QtQuick
import Lapidary.Controls
import Lapidary.Facets

MenuPage {
    title: qsTr("TITLE")

    MenuButton { text: qsTr("Back"); onClicked: Shell.back() }
}
)"},
    {"New: a page", R"(import QtQuick
import QtQuick.Layouts
import Lapidary.Controls

Page {
    title: qsTr("TITLE")

    Scroller {
        Layout.fillHeight: true
        Layout.fillWidth: true

        Label { text: qsTr("Some text") }
    }
}
)"},
});

constexpr auto ofTheShell = ", as the shell has it";

} // namespace

std::filesystem::path fileOfScreen(const std::string& name, const Game& game)
{
    const QUrl url(findScreen(name, screensOf(game, {}).get()));
    return url.isLocalFile() ? pathFromText(url.toLocalFile().toStdString())
                             : fileInGame(game.folder, "screens") / url.fileName().toStdString();
}

std::vector<std::string> screensShowing(const std::string& name, const Game& game)
{
    const auto isPart = [](const std::string& one) { return one.find('/') != std::string::npos; };
    const std::shared_ptr all = screensOf(game, {});
    std::vector users{name};
    for (std::size_t next = 0; next < users.size(); ++next) {
        const std::string type = users[next].substr(users[next].rfind('/') + 1);
        for (const Asset& screen : all->screens) {
            if (isPart(users[next]) && std::ranges::count(users, screen.name) == 0 &&
                QmlQueries(bytesOnDisk(screen.path).value_or("")).instantiates(type))
                users.push_back(screen.name);
        }
    }
    std::erase_if(users, [&](const std::string& one) { return isPart(one) || one == name; });
    users.push_back(name);
    return users;
}

std::optional<std::string> sourceOfScreen(const std::string& name, const Game& game,
                                          const UnsavedFiles& unsaved)
{
    try {
        const QUrl url(findScreen(name, screensOf(game, unsaved).get()));
        if (!url.isLocalFile())
            return copyOfShellScreen(name);
        const std::filesystem::path file = pathFromText(url.toLocalFile().toStdString());
        return decodeText(GameFolder(game.folder, &unsaved).read(file, maxJsonMiB), pathText(file));
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::string copyOfShellScreen(const std::string& name)
{
    const QString path = QUrl(findScreen(name, nullptr)).path();
    QFile file(u':' + path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(name, "the shell's screen cannot be read");
    // The files that lay beside the shell's screen now need an import.
    const QString folder = QFileInfo(path).path();
    QmlText copy(QString::fromUtf8(file.readAll())
                     .replace(QStringLiteral("\"icons/"), QStringLiteral("\"qrc:%1/icons/").arg(folder))
                     .toStdString(),
                 name);
    copy.import("Lapidary." + folder.section(u'/', -1).toStdString());
    return copy.text();
}

Revision readScreen(const std::filesystem::path& path, const GameFolder& files, Task& task)
{
    try {
        return textKind().read(path, files, task);
    } catch (const Error&) {
        if (std::error_code ignored; std::filesystem::exists(path, ignored) ||
                                     std::ranges::count(shellScreens(), pathText(path.stem())) == 0)
            throw;
    }
    const auto file = std::make_shared<const TextFile>(path, copyOfShellScreen(pathText(path.stem())));
    return std::make_shared<TextContents>(file, file->text());
}

Question questionOfScreen(const EditorContext& context,
                          const std::function<void(const std::filesystem::path&)>& open)
{
    const std::shared_ptr own = screensOf(*context.game, {});
    std::vector<std::string> choices;
    std::ranges::transform(screenTemplates, std::back_inserter(choices), &ScreenTemplate::title);
    std::ranges::copy(own->screens.names(), std::back_inserter(choices));
    for (const std::string& name : shellScreens()) {
        if (!own->screens.find(name) && name != "Gallery" && name != "Launcher")
            choices.push_back(name + ofTheShell);
    }
    const std::string hud =
        own->screens.find("Hud") ? own->screens.find("Hud")->name : std::string("Hud") + ofTheShell;
    const auto plan = std::make_shared<std::pair<std::string, std::string>>(hud, "");
    const auto templateOf = [plan] {
        return std::ranges::find(screenTemplates, plan->first, &ScreenTemplate::title);
    };
    const auto form = [plan, choices, templateOf] {
        Fields fields{choiceField("Screen", plan->first, choices,
                                  [plan](const std::string& choice) { plan->first = choice; })};
        if (templateOf() != screenTemplates.end())
            fields.push_back(textField(
                "Name", plan->second, [plan](const std::string& name) { plan->second = name; },
                "With the name Hud, it replaces the shell's HUD."));
        return fields;
    };
    const Callback go = [&context, plan, own, open, templateOf] {
        if (templateOf() == screenTemplates.end())
            return open(fileOfScreen(plan->first.substr(0, plan->first.find(ofTheShell)), *context.game));
        checkNewName(plan->second);
        if (own->screens.find(plan->second))
            throw Error("there is a screen called " + inQuotes(plan->second) + " already");
        const QString name = QString::fromStdString(plan->second);
        const std::filesystem::path file =
            fileInGame(context.folder, "screens") /
            pathFromText((name.left(1).toUpper() + name.mid(1)).toStdString() + ".qml");
        context.changeFiles(
            "Make the screen " + plan->second,
            {{file, QString::fromUtf8(templateOf()->text)
                        .replace(QStringLiteral("TITLE"), QString::fromStdString(labelFromName(plan->second)))
                        .toStdString()}});
        open(file);
    };
    return {"Design a screen",
            "One of the shell's opens as a copy, which becomes the game's own when you save it.",
            {{"Open", go}},
            form};
}

} // namespace lapidary
