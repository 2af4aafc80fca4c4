#include "shell/OwnParts.h"

#include "core/Error.h"
#include "core/Text.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace lapidary {
namespace {

/// The types whose names a game may have given to its own parts before the modules had them.
constexpr auto yieldingTypes =
    "ActionButton Dialogue DialogueChoices DialogueLine DialogueText EntityRows "
    "LevelCurtain PlayerFacet PlayerJoinPrompt PlayerLeaveButtons "
    "PlayerListFacet PlayerSeats Pointer SteeredCursor TemplateList WorldAnchor "
    "ArcItem Arrowhead Compass Cooldown DragCell DragGrid EntityRepeater HoverTip "
    "HudList ImageBar MapMarker MarkerFrame MarkerIcon Minimap MinimapImage Motion "
    "NamePlate NinePatch PatchImage Paths QuestMarker RadialButton RadialMenu "
    "RadialMeter Reaction Reveal RollingCounter Skin SkinLook Surface TabPage "
    "TabView WorldBearing";

} // namespace

bool yieldsToParts(std::string_view type)
{
    return isAmong(type, ' ' + std::string(yieldingTypes) + ' ');
}

void writeDraft(const QString& file, const QByteArray& bytes)
{
    QFile draft(file);
    if (!draft.open(QIODevice::WriteOnly) || draft.write(bytes) < 0 || !draft.flush())
        throw Error("a screen cannot be shown: the folder for temporary files cannot be written");
    // Qt leaves no compiled copy of a file without a date in its cache.
    draft.setFileTime(QDateTime::fromSecsSinceEpoch(0), QFile::FileModificationTime);
}

std::optional<QString> preferOwnParts(const QString& file, QString source,
                                      const std::function<QString()>& newFolder)
{
    static const QRegularExpression anImport(
        QStringLiteral(
            R"re((?:^|;)[ \t]*import[ \t]+(?:"([^"\n]*)"|[\w.]+(?:[ \t]+[\d.]+)?)([ \t]+as[ \t]+\w+)?)re"),
        QRegularExpression::MultilineOption);
    const QDir home = QFileInfo(file).dir();
    QList<QDir> folders{home};
    qsizetype end = -1;
    for (const QRegularExpressionMatch& match : anImport.globalMatch(source)) {
        end = match.capturedEnd();
        if (match.hasCaptured(1) && !match.hasCaptured(2))
            folders << QDir(home.filePath(match.captured(1)));
    }

    QString wrappers;
    for (const std::string& type : splitWords(yieldingTypes)) {
        const QString name = QString::fromStdString(type);
        const auto holder = std::find_if(folders.rbegin(), folders.rend(), [&](const QDir& folder) {
            return folder.exists(name + QStringLiteral(".qml"));
        });
        if (end < 0 || holder == folders.rend() || QFileInfo(file).baseName() == name)
            continue;
        wrappers = wrappers.isEmpty() ? newFolder() : wrappers;
        const QString wrapper =
            QStringLiteral("import \"%1\" as Own\nOwn.%2 {}\n")
                .arg(QUrl::fromLocalFile(holder->absolutePath()).toString(QUrl::FullyEncoded), name);
        writeDraft(wrappers + u'/' + name + QStringLiteral(".qml"), wrapper.toUtf8());
    }
    if (wrappers.isEmpty())
        return std::nullopt;
    return source.insert(
        end,
        QStringLiteral("; import \"%1\"").arg(QUrl::fromLocalFile(wrappers).toString(QUrl::FullyEncoded)));
}

} // namespace lapidary
