#include "designer/PreviewEditor.h"

#include "authoring/document/Forms.h"
#include "content/MapLevel.h"
#include "core/Files.h"
#include "designer/PreviewOptions.h"
#include "designer/ScreenReports.h"

#include <QScopedValueRollback>

namespace lapidary {

PreviewEditor::PreviewEditor(EditorContext& context, const std::filesystem::path& path, Revision revision,
                             Designer& designer)
    : TextEditor(context, path, std::move(revision)), m_view(designer)
{
}

PreviewEditor::~PreviewEditor()
{
    m_view.designer.forget(*this);
}

void PreviewEditor::follow()
{
    m_view.designer.update(m_typing);
}

void PreviewEditor::type(const std::string& text)
{
    const QScopedValueRollback typing(m_typing, true);
    TextEditor::type(text);
}

void PreviewEditor::showIn(const std::string& screen)
{
    m_screen = screen;
    m_view.designer.update(true);
}

void PreviewEditor::describePreviews(Panels& panels, std::vector<std::string> screens)
{
    Designer& designer = m_view.designer;
    designer.serve(*this, context());
    addPreviewOptions(designer, game(), panels);
    if (std::ranges::count(screens, m_screen) == 0)
        screens.insert(screens.begin(), m_screen);
    if (screens.size() > 1)
        panels.options.push_back(
            choiceField("Shown in", m_screen, screens, [this](const std::string& name) { showIn(name); }));
    panels.faults = designer.faults();
    panels.banner = QString::fromStdString(
                        textOf(panels.faults.empty() ? designer.previewSet().dataFaults() : panels.faults))
                        .remove(QString::fromStdString(pathText(context().folder) + '/'))
                        .trimmed()
                        .toStdString();
    if (m_view.preview() && designer.previewSet().screenFaults().empty())
        std::ranges::copy(m_view.preview()->warnings(), std::back_inserter(panels.faults));
}

CanvasView PreviewEditor::view(double /*seconds*/)
{
    if (!m_view.preview() || !m_view.designer.showsWorldIn(*m_view.preview()))
        return {};
    PreviewSession& session = m_view.designer.previewSet().session();
    const Vec2 pixels(m_view.preview()->display().size.width(), m_view.preview()->display().size.height());
    const ViewFrame frame = session.frameOf(m_rig, pixels);
    const CameraPose& pose = frame.projection.pose;
    CanvasView view{.snapshot = frame.snapshot,
                    .pose = {pose.eye, pose.yaw, pose.pitch},
                    .fieldOfView = pose.fieldOfView,
                    .animated = session.isLive(),
                    .ground = frame.snapshot->source.get()};
    view.map = frame.projection.map;
    view.camera = frame.projection.camera;
    view.isDetached = pose.detached;
    view.size = pixels;
    return view;
}

EditorView PreviewEditor::viewState() const
{
    const Designer::Settings& settings = m_view.designer.settings;
    return {{}, {settings.zoom, settings.pan.x(), settings.pan.y()}};
}

void PreviewEditor::restoreView(const EditorView& view)
{
    if (view.camera.size() != 3)
        return;
    m_view.designer.settings.zoom = std::clamp(view.camera[0], 1.0, maxZoom);
    m_view.designer.settings.pan = {view.camera[1], view.camera[2]};
}

bool PreviewEditor::moveView(const Pointer& pointer)
{
    Designer::Settings& settings = m_view.designer.settings;
    const Vec2 moved = pointer.at - m_last;
    if (pointer.kind == Pointer::Kind::Wheel && (&tool() != &m_trying || pointer.control)) {
        const double zoom = std::clamp(settings.zoom * std::pow(1.2, pointer.wheel), 1.0, maxZoom);
        const QPointF fixed(pointer.at.x - size().x / 2, pointer.at.y - size().y / 2);
        settings.pan = zoom == 1 ? QPointF() : fixed + (settings.pan - fixed) * zoom / settings.zoom;
        settings.zoom = zoom;
    } else if (m_held == Pointer::Button::Right && m_view.designer.previewSet().session().isLive() &&
               &tool() == &m_trying) {
        m_view.designer.previewSet().session().player().turn(moved.x * 0.3, moved.y * 0.3);
    } else if (m_held == Pointer::Button::Middle || m_held == Pointer::Button::Right) {
        settings.pan += QPointF(moved.x, moved.y);
    } else {
        return pointer.button != Pointer::Button::None && pointer.button != Pointer::Button::Left;
    }
    m_view.designer.redraw();
    return true;
}

void PreviewEditor::point(const Pointer& pointer)
{
    if (!m_view.preview())
        return;
    const auto& previews = m_view.designer.previewSet().previews();
    for (std::size_t index = 0; m_held == Pointer::Button::None && index < previews.size(); ++index) {
        if (m_view.designer.frameOf(*previews[index]).contains(pointer.at.x, pointer.at.y) &&
            (pointer.kind == Pointer::Kind::Press || &tool() == &m_trying))
            m_view.designer.chosenPreview = index;
    }
    if (pointer.kind == Pointer::Kind::Press || pointer.kind == Pointer::Kind::Release)
        m_held = pointer.kind == Pointer::Kind::Press ? pointer.button : Pointer::Button::None;
    m_pressed = pointer.kind == Pointer::Kind::Press ? pointer.at : m_pressed;
    const bool movesView = moveView(pointer);
    m_last = pointer.at;
    if (pointer.kind == Pointer::Kind::Release && pointer.button == Pointer::Button::Right &&
        !isDrag(m_pressed, pointer.at))
        askForMenu(pointer);
    else if (!movesView)
        tool().point(pointer);
}

void PreviewEditor::cancel()
{
    m_held = Pointer::Button::None;
    m_trying.cancel();
    tool().cancel();
}

Overlay PreviewEditor::overlay()
{
    using Tone = Overlay::Tone;
    Overlay overlay;
    if (!m_view.preview())
        return overlay;
    const auto& previews = m_view.designer.previewSet().previews();
    for (const auto& one : previews) {
        const Display& display = one->display();
        const QRectF frame = m_view.designer.frameOf(*one);
        drawOutline(overlay, frame, Tone::Line, 0, 1);
        if (!display.unsafe.isNull())
            drawOutline(overlay, m_view.onCanvas(*one, QRect({}, display.size) - display.unsafe),
                        Tone::Border, 0, 1);
        if (previews.size() > 1)
            overlay.label({frame.center().x(), frame.top() - 10}, display.label);
        if (std::ranges::count(m_view.designer.settings.overlays, true) > 0)
            drawAudits(m_view, overlay, *one);
    }
    overlay.stage = pixelsOf(m_view.designer.frameOf(*m_view.preview()));
    const QSize pixels = m_view.preview()->display().size;
    overlay.status =
        std::to_string(pixels.width()) + " × " + std::to_string(pixels.height()) + " at " +
        std::to_string(qRound(100 * m_view.designer.frameOf(*m_view.preview()).width() / pixels.width())) +
        '%';
    tool().draw(overlay);
    return overlay;
}

} // namespace lapidary
