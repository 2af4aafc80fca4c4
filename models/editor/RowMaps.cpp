#include "editor/RowMaps.h"

#include "core/Text.h"

#include "authoring/exchange/AssetMaking.h"
#include "core/Files.h"
#include <QDateTime>
#include <QFileInfo>
#include <QKeySequence>
#include <QRegularExpression>
#include <QUrl>

namespace lapidary {

namespace {

int& pictureEdition()
{
    static int edition = 0;
    return edition;
}

QVariantMap mapWith(std::initializer_list<std::pair<const char*, QVariant>> entries)
{
    QVariantMap map;
    for (const auto& [key, value] : entries)
        map.insert(QLatin1String(key), value);
    return map;
}

QString text(const std::string& utf8)
{
    return QString::fromStdString(utf8);
}

} // namespace

void renewPictures()
{
    ++pictureEdition();
}

QString urlOfPicture(const std::string& picture, bool isUrgent)
{
    const std::string name = picture.substr(picture.find(':') + 1);
    if (picture.starts_with("icon:"))
        return QStringLiteral("qrc:/qt/qml/Lapidary/Editor/icons/%1.svg").arg(text(name));
    if (picture.empty())
        return {};
    const bool isFile = picture.starts_with("file:");
    const bool isSlow = isFile ? !isUrgent && !isFontFile(pathFromText(name))
                               : isAmong(picture.substr(0, picture.find(':')), " map model structure ");
    // The name goes in hexadecimal, which no URL encoding changes.
    return QStringLiteral("image://%1/%2/%3")
        .arg(QLatin1String(isSlow ? thumbnailProvider : pictureProvider))
        .arg(isFile ? QFileInfo(text(name)).lastModified().toMSecsSinceEpoch() : pictureEdition())
        .arg(QLatin1String(QByteArray::fromStdString(picture).toHex()));
}

QString pictureOfId(const QString& id)
{
    return QString::fromUtf8(QByteArray::fromHex(id.section(u'/', 1).toLatin1()));
}

bool hasShortcut(const EditorCommand& command, int key, Qt::KeyboardModifiers modifiers)
{
    modifiers &= ~Qt::KeypadModifier;
    // On many keyboards a sign or a digit takes Shift.
    const bool isSign = key > Qt::Key_Space && key < Qt::Key_A;
    return std::ranges::any_of(splitWords(command.shortcut), [&](const std::string& shortcut) {
        const QKeyCombination wanted = QKeySequence(text(shortcut), QKeySequence::PortableText)[0];
        return wanted.key() == key &&
               (wanted.keyboardModifiers() == modifiers ||
                (isSign && (wanted.keyboardModifiers() | Qt::ShiftModifier) == modifiers));
    });
}

QVariantMap mapOf(const ListRow& row)
{
    QStringList buttons;
    for (const auto& button : row.buttons)
        buttons << text(button.first);
    return mapWith({{"text", text(row.text)},
                    {"picture", urlOfPicture(row.picture.empty() && !row.icon.empty() ? "icon:" + row.icon
                                                                                      : row.picture)},
                    {"selected", row.selected},
                    {"depth", row.depth},
                    {"detail", text(row.detail)},
                    {"drags", static_cast<bool>(row.drop)},
                    {"holds", row.holds},
                    {"places", static_cast<bool>(row.place)},
                    {"buttons", buttons}});
}

QVariantMap mapOf(const FormField& field)
{
    static constexpr std::array kinds{"heading", "note",  "text",    "numbers", "flag",    "choice",
                                      "colour",  "open",  "save",    "folder",  "button",  "picture",
                                      "slider",  "image", "borders", "table",   "shortcut"};
    QStringList choices;
    for (const std::string& choice : field.choices)
        choices << text(choice);
    QStringList pictures;
    for (const std::string& picture : field.pictures)
        pictures << urlOfPicture(picture);
    QStringList cells;
    std::ranges::transform(field.cells, std::back_inserter(cells), text);
    const bool isPicture = field.kind == FormField::Kind::Picture || field.kind == FormField::Kind::Borders;
    QVariantList marks;
    for (const PictureMark& mark : field.marks)
        marks << mapWith({{"x", mark.area.low.x},
                          {"y", mark.area.low.y},
                          {"width", mark.area.size().x},
                          {"height", mark.area.size().y},
                          {"colour", text(mark.colour)},
                          {"text", text(mark.text)}});
    // The reference has the same texts, with links.
    static const QRegularExpression markdownCode(QStringLiteral("`([^`]+)`"));
    static const QRegularExpression markdownLink(QStringLiteral(R"(\[([^\]]+)\]\([\w.#-]+\))"));
    return mapWith({{"kind", QLatin1String(kinds[static_cast<std::size_t>(field.kind)])},
                    {"label", text(field.label)},
                    {"value", isPicture ? urlOfPicture(field.value, true) : text(field.value)},
                    {"help", text(field.help)
                                 .replace(markdownLink, QStringLiteral("\\1"))
                                 .replace(markdownCode, QStringLiteral("“\\1”"))},
                    {"choices", choices},
                    {"resets", static_cast<bool>(field.reset)},
                    {"resetIcon", text(field.resetIcon)},
                    {"resetName", text(field.resetName)},
                    {"depth", field.depth},
                    {"pictures", pictures},
                    {"cells", cells},
                    {"filter", text(field.filter)},
                    {"isMixed", field.isMixed},
                    {"isLive", field.isLive},
                    {"marks", marks}});
}

QVariantMap mapOf(const Palette::Swatch& swatch)
{
    return mapWith({{"picture", urlOfPicture(swatch.picture)},
                    {"name", text(swatch.name)},
                    {"selected", swatch.selected}});
}

QVariantMap mapOf(const EditorCommand& command)
{
    return mapWith({{"key", text(command.id)},
                    {"title", text(command.title)},
                    {"detail", text(command.menu)},
                    {"shortcut", text(command.shortcut.substr(0, command.shortcut.find(' ')))},
                    {"icon", text(command.icon)},
                    {"enabled", command.enabled},
                    {"checked", command.checked.value_or(false)},
                    {"startsGroup", command.startsGroup}});
}

QVariantMap mapOf(const Overlay::Label& label)
{
    return mapWith({{"x", std::round(label.at.x)},
                    {"y", std::round(label.at.y)},
                    {"text", text(label.text)},
                    {"width", label.width},
                    {"tone", static_cast<int>(label.tone)}});
}

QVariantMap mapOf(const Overlay::Picture& picture)
{
    return mapWith({{"x", picture.area.low.x},
                    {"y", picture.area.low.y},
                    {"width", picture.area.size().x},
                    {"height", picture.area.size().y},
                    {"picture", urlOfPicture(picture.picture)},
                    {"opacity", picture.opacity}});
}

} // namespace lapidary
