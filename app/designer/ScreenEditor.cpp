#include "designer/ScreenEditor.h"

#include "designer/Completion.h"
#include "designer/EditedProperty.h"
#include "designer/GamePictures.h"
#include "designer/ScreenCommands.h"
#include "designer/ScreenPanels.h"
#include "designer/ScreenTemplates.h"
#include "designer/WidgetInsertion.h"

namespace lapidary {

ScreenEditor::ScreenEditor(EditorContext& context, const std::filesystem::path& path, Revision revision,
                           Designer& designer)
    : PreviewEditor(context, path, std::move(revision), designer), m_state(*this, designer)
{
    m_state.follow();
    showIn(screensShowing(nameInGame(), game()).front());
    designer.settings.tries = screen() == "Gallery";
    m_layout.opened = [this](std::size_t object) { editPart(m_state, object, screen()); };
}

void ScreenEditor::follow()
{
    m_state.follow();
    PreviewEditor::follow();
}

Tool& ScreenEditor::tool()
{
    const Designer::Settings& settings = m_state.designer.settings;
    return settings.showsFlow ? m_flow : settings.tries ? PreviewEditor::tool() : m_layout;
}

void ScreenEditor::cancel()
{
    m_layout.cancel();
    PreviewEditor::cancel();
}

void ScreenEditor::askForMenu(const Pointer& pointer)
{
    if (&tool() != &m_layout)
        return;
    const bool isOnSelection = std::ranges::any_of(m_state.selectedItems(), [&](std::size_t object) {
        return !m_state.placeOf(*m_state.itemOf(object)).fills &&
               m_state.areaOf(object).contains(m_state.inPreview(pointer.at));
    });
    if (!isOnSelection)
        m_state.choose(m_state.objectAt(pointer.at));
    context().showMenu();
}

std::vector<std::pair<std::string, std::string>> ScreenEditor::complete(const std::string& before)
{
    return completeQml(before, text(), game());
}

bool ScreenEditor::adopt(const std::filesystem::path& file, const Vec2& /*at*/)
{
    if (!isPictureFile(file))
        return false;
    m_state.requirePreview();
    const std::string path = m_state.designer.bringIn(file);
    for (const char* name : {"source", "image", "fill"}) {
        if (!m_state.chosen())
            break;
        if (const EditedProperty property(m_state, *m_state.chosen(), name);
            property.kind() == EditedProperty::Kind::Picture) {
            property.change(
                "Set " + property.name(),
                [path](ConditionalValue& value, QmlText&) { value.otherwise = pictureSource(path); },
                property.value().otherwise);
            return true;
        }
    }
    insertPicture(m_state, path);
    return true;
}

void ScreenEditor::describe(Panels& panels)
{
    const bool isPart = nameInGame().find('/') != std::string::npos;
    describePreviews(panels, isPart ? screensShowing(nameInGame(), game()) : std::vector<std::string>());
    const Designer::Settings& settings = m_state.designer.settings;
    addScreenTools(m_state, panels);
    addPhaseCommands(m_state, screen(), panels);
    addEditCommands(m_state, m_layout, screen(), panels);
    addOutline(m_state, panels);
    panels.hint = (settings.showsFlow ? FlowTool::info
                   : settings.tries   ? TryTool::info
                                      : LayoutTool::info)
                      .hint;
    if (settings.showsFlow)
        m_flow.describe(panels);
    else if (m_state.preview())
        addInspectorPage(m_state, panels);
}

Overlay ScreenEditor::overlay()
{
    if (!m_state.designer.settings.showsFlow)
        return PreviewEditor::overlay();
    Overlay overlay;
    m_flow.draw(overlay);
    return overlay;
}

} // namespace lapidary
