#include "designer/WidgetInsertion.h"

#include "authoring/screens/QmlIds.h"
#include "authoring/screens/TextLines.h"
#include "core/Files.h"
#include "designer/Containers.h"
#include "designer/Designer.h"
#include "designer/GamePictures.h"
#include "designer/Widgets.h"

#include "authoring/screens/Alignment.h"
#include "authoring/screens/QmlTokens.h"
#include "core/Unicode.h"
#include <QImageReader>

namespace lapidary {

namespace {

constexpr auto allGroups = "All";
constexpr auto ownParts = "Parts";

/// What a swatch of the palette adds.
struct Insertion {
    std::string title;
    std::string icon;
    std::string type;
    std::string members = {};
    /// As Widget has them.
    std::string parents = {};
    TypeOrigins origins = TypeOrigins::stock();
};

std::string sourceOf(const Insertion& insertion, const std::string& members, const QmlText& target)
{
    const bool isShort = members.find('\n') == std::string::npos;
    QmlText alone(insertion.type + (members.empty() ? " {}"
                                    : isShort       ? " { " + members + " }"
                                                    : " {\n    " + reindented(members, "", "    ") + "\n}"),
                  {});
    std::map<std::string, std::string> names;
    for (const auto& entry : idsOf(alone))
        names[entry.first] = target.freeId(entry.first);
    renameIds(alone, names);
    return alone.text();
}

/// For what belongs to one kind of item: the nearest such under the pointer.
std::size_t ownerAt(ScreenEditState& state, const Insertion& insertion, const Vec2& at)
{
    std::optional object = state.objectAt(at);
    while (object && insertion.parents != "*" && !isAmong(state[*object].bareType(), insertion.parents))
        object = state[*object].parent;
    if (!object || !state.itemOf(object) ||
        (insertion.parents == "*" && (*object == 0 || !contentItemOf(state, *object))))
        throw Error("drop it on " + (insertion.parents == "*"
                                         ? "the item that it is for"
                                         : "a " + joined(splitWords(insertion.parents), " or a ")));
    return *object;
}

void attach(ScreenEditState& state, const Insertion& insertion, const Vec2& at)
{
    const std::size_t owner = ownerAt(state, insertion, at);
    state.change("Add " + insertion.type, [&](QmlText& qml) {
        const std::string target = insertion.parents == "*" ? "target: " + ensureId(qml, owner) + "; " : "";
        const std::string source = state.adopt(qml, sourceOf(insertion, target + insertion.members, qml));
        state.selectAfterChange({qml.keyOf(qml.add(owner, source))});
    });
    state.context().tell({});
}

Landing landingOf(ScreenEditState& state, const Insertion& insertion, const Vec2& at)
{
    if (isAmong(insertion.type, " NamePlate QuestMarker "))
        return {0};
    // An empty row has no place on the screen, so it takes what is dropped while it is chosen.
    if (const QQuickItem* chosen = state.itemOf(state.chosen());
        chosen && arranges(chosen) && chosen->size().isEmpty() && takesDrops(state, *state.chosen()))
        return {*state.chosen()};
    return DropTargets(state, {}).at(state.inPreview(at));
}

/// The shift that takes a dropped item to its parent's margins or middle, if it is near those.
Vec2 snapInParent(const ItemPlace& place, double margin)
{
    Vec2 shift(0);
    for (int axis = 0; axis < 2; ++axis) {
        const double room = place.parentSize[axis] - place.size[axis];
        Snapper snapper(margin, 0);
        for (const double line : {std::min(margin, room / 2), room / 2, std::max(room - margin, room / 2)})
            snapper.addLine(axis, line);
        shift[axis] = snapper.snap(axis, std::array{place.position[axis]}).shift;
    }
    return shift;
}

void insert(ScreenEditState& state, const Insertion& insertion, const Vec2& at)
{
    state.requirePreview();
    state.designer.settings.tries = false;
    if (!insertion.parents.empty())
        return attach(state, insertion, at);
    const QmlText before = *state.outline;
    QmlText qml = before;
    Receiver receiver(state, qml, landingOf(state, insertion, at));
    const std::size_t added =
        receiver.add(state.adopt(qml, sourceOf(insertion, insertion.members, qml), insertion.origins));
    if (qml.text().find("Theme.") != std::string::npos)
        qml.import("Lapidary.Theme");

    // The widget's size is known only once it exists. So it is previewed before it is committed.
    const Revision revision = state.editor.revision();
    const std::tuple marks(state.selection, state.locked, state.hidden);
    state.editor.restore(std::make_shared<TextContents>(state.editor.contents().file, qml.text()));
    const std::string fault = state.shortened(textOf(state.designer.previewSet().screenFaults()));
    const QQuickItem* item = state.itemOf(added);
    const bool isUnseen = item && (!item->isVisible() || state.areaOf(added).isEmpty());
    if (item && !placesItself(state, added)) {
        ItemPlace place = state.placeOf(*item);
        place.position =
            glm::clamp(vectorOf(item->parentItem()->mapFromScene(state.inPreview(at))) - place.size / 2.0,
                       Vec2(0), glm::max(place.parentSize - place.size, 0.0));
        place.position += state.designer.settings.snaps
                              ? snapInParent(place, state.designer.previewSet().tokens().margin * place.scale)
                              : Vec2(0);
        place.inLayout = false;
        placeAnew(qml, added, place, arrangementOf(*item->parentItem()));
        if (item->parentItem()->inherits("QQuickColumnLayout") && !qml[added].find("Layout.preferredWidth"))
            qml.set(added, "Layout.fillWidth", "true");
    }
    state.editor.restore(revision);
    std::tie(state.selection, state.locked, state.hidden) = marks;
    if (!fault.empty())
        throw Error("it cannot be added there: " + fault);
    state.change("Add " + insertion.type, [&](QmlText& text) {
        text = qml;
        state.selectAfterChange({qml.keyOf(added)});
    });
    state.context().tell(isUnseen ? "It is there, but has nothing to show yet." : "");
}

/// A plain value for each property that the root of a part requires, one to a line.
std::string requiredMembers(const std::string& part)
{
    const QmlText qml(part, {});
    const std::vector tokens = qmlTokens(part, {});
    std::vector<std::string> members;
    for (std::size_t index = 0;
         index + 3 < tokens.size() && (qml.objects().size() == 1 || tokens[index].begin < qml[1].begin);
         ++index) {
        const std::string_view type = tokens[index + 2].text;
        const char* value = isAmong(type, " int real double ") ? "0"
                            : type == "bool"                   ? "false"
                            : type == "color"                  ? "Theme.text"
                            : isAmong(type, " string url ")    ? "\"\""
                                                               : "null";
        if (tokens[index].is("required") && tokens[index + 1].is("property"))
            members.push_back(std::string(tokens[index + 3].text) + ": " + value);
    }
    return joined(members, "\n");
}

std::vector<Insertion> insertionsOf(const ScreenEditState& state, const std::string& group)
{
    std::vector<Insertion> all;
    for (const Widget& widget : widgets()) {
        if (group.empty() || group == widget.group)
            all.push_back({widget.title, widget.icon, widget.type, widget.members,
                           widget.parents ? widget.parents : ""});
    }
    for (const Asset& part : state.game().screens) {
        const std::string type = pathText(part.path.stem());
        if ((group.empty() || group == ownParts) && part.name.find('/') != std::string::npos &&
            part.path != state.editor.path())
            all.push_back({type, "part", type, {}, {}, {{}, part.path.parent_path()}});
    }
    return all;
}

} // namespace

void addPalette(ScreenEditState& state, Panels& panels)
{
    std::string& group = state.designer.settings.paletteGroup;
    std::vector<std::string> groups{allGroups};
    for (const Widget& widget : widgets()) {
        if (std::ranges::count(groups, widget.group) == 0)
            groups.emplace_back(widget.group);
    }
    groups.emplace_back(ownParts);
    const std::vector insertions = insertionsOf(state, group);
    Palette& palette = panels.palette;
    palette.title = "Widgets";
    palette.showsNames = true;
    palette.form = {
        choiceField("Group", group.empty() ? allGroups : group, groups,
                    [&group](const std::string& name) { group = name == allGroups ? "" : name; })};
    if (insertions.empty())
        palette.form.push_back(noteField("Choose some items, and then Make a part in their menu."));
    for (const Insertion& insertion : insertions)
        palette.swatches.push_back({"icon:" + insertion.icon, insertion.title});
    palette.pick = [&state](int, int) { state.context().tell("Drag it into the preview."); };
    palette.drop = [&state, insertions](int index, const Vec2& at) {
        Insertion insertion = insertions[static_cast<std::size_t>(index)];
        if (const std::filesystem::path part = insertion.origins.fileOfPart(insertion.type); !part.empty())
            insertion.members = requiredMembers(decodeText(bytesOnDisk(part).value_or(""), pathText(part)));
        insert(state, insertion, at);
    };
}

void insertPicture(ScreenEditState& state, const std::string& path)
{
    // Small pictures are pixel art.
    constexpr int largest = 256;
    QSize size =
        QImageReader(QString::fromStdString(pathText(state.context().folder / pathFromText(path)))).size();
    const bool isSmall = std::max(size.width(), size.height()) <= largest / 2;
    size = isSmall ? size * state.designer.previewSet().tokens().artPixel
                   : size.scaled(largest, largest, Qt::KeepAspectRatio);
    insert(state,
           {{},
            {},
            "Picture",
            "width: " + lengthSource(size.width(), 1) + "\nheight: " + lengthSource(size.height(), 1) +
                (isSmall ? "\nsmooth: false" : "") + "\nsource: " + pictureSource(path)},
           vectorOf(state.designer.frameOf(*state.preview()).center()));
}

} // namespace lapidary
