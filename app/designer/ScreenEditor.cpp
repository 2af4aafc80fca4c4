#include "designer/ScreenEditor.h"

#include "authoring/document/Forms.h"
#include "content/MapLevel.h"
#include "core/Files.h"
#include "designer/Completion.h"
#include "designer/Designer.h"
#include "designer/ScreenPanels.h"
#include "designer/ScreenReports.h"
#include "designer/ScreenTemplates.h"

#include <QScopeGuard>

namespace lapidary {

ScreenEditor::ScreenEditor(EditorContext& context, const std::filesystem::path& path, Revision revision,
                           Designer& designer)
    : TextEditor(context, path, std::move(revision)), m_state(*this, designer),
      m_screen(screensShowing(nameInGame(), game()).front())
{
    if (m_screen == "Gallery")
        designer.settings.tries = true;
    m_typing = true;
    ScreenEditor::follow();
    m_typing = false;
}

ScreenEditor::~ScreenEditor()
{
    m_state.designer.forget(*this);
}

void ScreenEditor::follow()
{
    m_state.follow();
    m_state.designer.update(m_typing);
}

Tool& ScreenEditor::tool()
{
    return m_state.designer.settings.tries ? static_cast<Tool&>(m_trying) : m_layout;
}

void ScreenEditor::type(const std::string& text)
{
    m_typing = true;
    const auto done = qScopeGuard([this] { m_typing = false; });
    TextEditor::type(text);
}

std::vector<std::pair<std::string, std::string>> ScreenEditor::complete(const std::string& before)
{
    return completeQml(before, text(), game());
}

void ScreenEditor::describe(Panels& panels)
{
    m_state.designer.serve(*this, context());
    Designer::Settings& settings = m_state.designer.settings;
    PreviewSet& previewSet = m_state.designer.previewSet();
    addScreenCommands(m_state, m_layout, panels);
    addScreenOptions(m_state, m_screen, panels);
    addOutline(m_state, panels);
    panels.hint = (settings.tries ? TryTool::info : LayoutTool::info).hint;
    panels.faults = m_state.designer.faults();
    panels.banner =
        m_state.shortened(textOf(panels.faults.empty() ? previewSet.dataFaults() : panels.faults));
    if (!m_state.preview())
        return;
    if (previewSet.screenFaults().empty())
        std::ranges::copy(m_state.preview()->warnings(), std::back_inserter(panels.faults));

    addInspectorPage(m_state, panels);
}

CanvasView ScreenEditor::view(double /*seconds*/)
{
    if (!m_state.preview() || !m_state.designer.previewSet().session().isLive())
        return {};
    PreviewSession& session = m_state.designer.previewSet().session();
    const ViewFrame frame = session.frameOf(m_rig, size());
    const CameraPose& pose = frame.projection.pose;
    CanvasView view{.snapshot = frame.snapshot,
                    .pose = {pose.eye, pose.yaw, pose.pitch},
                    .fieldOfView = pose.fieldOfView,
                    .animated = true,
                    .ground = frame.snapshot->source.get()};
    view.map = frame.projection.map;
    view.camera = frame.projection.camera;
    view.isDetached = pose.detached;
    return view;
}

bool ScreenEditor::moveView(const Pointer& pointer)
{
    Designer::Settings& settings = m_state.designer.settings;
    const Vec2 moved = pointer.at - m_last;
    if (pointer.kind == Pointer::Kind::Wheel && (!settings.tries || pointer.control)) {
        const double zoom = std::clamp(settings.zoom * std::pow(1.2, pointer.wheel), 1.0, 12.0);
        const QPointF fixed(pointer.at.x - size().x / 2, pointer.at.y - size().y / 2);
        settings.pan = zoom == 1 ? QPointF() : fixed + (settings.pan - fixed) * zoom / settings.zoom;
        settings.zoom = zoom;
    } else if (m_held == Pointer::Button::Right && settings.tries) {
        m_state.designer.previewSet().session().player().turn(moved.x * 0.3, moved.y * 0.3);
    } else if (m_held == Pointer::Button::Middle || m_held == Pointer::Button::Right) {
        settings.pan += QPointF(moved.x, moved.y);
    } else {
        return pointer.button != Pointer::Button::None && pointer.button != Pointer::Button::Left;
    }
    m_state.designer.redraw();
    return true;
}

void ScreenEditor::point(const Pointer& pointer)
{
    if (!m_state.preview())
        return;
    const auto& previews = m_state.designer.previewSet().previews();
    for (std::size_t index = 0; m_held == Pointer::Button::None && index < previews.size(); ++index) {
        if (m_state.designer.frameOf(*previews[index]).contains(pointer.at.x, pointer.at.y) &&
            (pointer.kind == Pointer::Kind::Press || m_state.designer.settings.tries))
            m_state.designer.chosenPreview = index;
    }
    if (pointer.kind == Pointer::Kind::Press || pointer.kind == Pointer::Kind::Release)
        m_held = pointer.kind == Pointer::Kind::Press ? pointer.button : Pointer::Button::None;
    const bool movesView = moveView(pointer);
    m_last = pointer.at;
    if (!movesView)
        tool().point(pointer);
}

void ScreenEditor::cancel()
{
    m_held = Pointer::Button::None;
    m_layout.cancel();
    m_trying.cancel();
}

Overlay ScreenEditor::overlay()
{
    using Tone = Overlay::Tone;
    Overlay overlay;
    if (!m_state.preview())
        return overlay;
    const auto& previews = m_state.designer.previewSet().previews();
    for (const auto& one : previews) {
        const Display& display = one->display();
        const QRectF frame = m_state.designer.frameOf(*one);
        drawOutline(overlay, frame, Tone::Line, 0, 1);
        if (!display.unsafe.isNull())
            drawOutline(overlay, m_state.onCanvas(*one, QRect({}, display.size) - display.unsafe),
                        Tone::Border, 0, 1);
        if (previews.size() > 1)
            overlay.label({frame.center().x(), frame.top() - 10}, display.label);
        if (std::ranges::count(m_state.designer.settings.overlays, true) > 0)
            drawAudits(m_state, overlay, *one);
    }
    const QSize pixels = m_state.preview()->display().size;
    overlay.status =
        std::to_string(pixels.width()) + " × " + std::to_string(pixels.height()) + " at " +
        std::to_string(qRound(100 * m_state.designer.frameOf(*m_state.preview()).width() / pixels.width())) +
        '%';
    tool().draw(overlay);
    return overlay;
}

} // namespace lapidary
