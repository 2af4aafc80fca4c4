#include "authoring/data/ShapeBoxTool.h"

#include "authoring/data/JsonOfValue.h"
#include "authoring/data/Pedestal.h"
#include "core/Error.h"
#include "formats/JsonView.h"

namespace lapidary {
namespace {

constexpr double sixteenths = 16;

Vec3 onPedestal(const Vec3& point)
{
    return cornerOf(blockAt(pedestal)) + point / sixteenths;
}

std::string cornerJson(const Vec3& corner)
{
    return jsonOfValue(Value::List{corner.x, corner.y, corner.z});
}

Vec3 middleOfFace(const std::array<Vec3, 2>& box, int face)
{
    Vec3 middle = (box[0] + box[1]) / 2.0;
    middle[face / 2] = box[face % 2][face / 2];
    return middle;
}

} // namespace

std::optional<JsonPath> ShapeBoxTool::shapePath() const
{
    const JsonValue* name = m_json ? m_json->find({"blocks", m_block, "shape"}) : nullptr;
    return name && m_json->find({"shapes", name->text}) ? std::optional(JsonPath{"shapes", name->text})
                                                        : std::nullopt;
}

std::vector<ShapeBoxTool::Corners> ShapeBoxTool::boxes() const
{
    const std::optional path = shapePath();
    const JsonValue* list = path ? m_json->find(*path / "boxes") : nullptr;
    std::vector<Corners> all;
    for (const JsonView box : list ? std::span(list->children) : std::span<const JsonValue>()) {
        const auto corner = [&](const char* key, double fallback) {
            return glm::clamp(Vec3(box[key].at(0).number(fallback), box[key].at(1).number(fallback),
                                   box[key].at(2).number(fallback)),
                              0.0, sixteenths);
        };
        all.push_back({corner("from", 0), corner("to", sixteenths)});
    }
    return all;
}

Handles<int> ShapeBoxTool::handles(const Corners& box) const
{
    Handles<int> all(9, 5);
    for (int face = 0; face < 6; ++face) {
        if (const std::optional at = m_camera.project(onPedestal(middleOfFace(box, face)), m_editor.size()))
            all.add(face, *at, static_cast<Overlay::Tone>(static_cast<int>(Overlay::Tone::AxisX) + face / 2));
    }
    return all;
}

void ShapeBoxTool::press(const Pointer& pointer)
{
    const std::vector all = boxes();
    if (pointer.button != Pointer::Button::Left || all.empty())
        return;
    m_box = std::min(m_box, all.size() - 1);
    if (const std::optional face = handles(all[m_box]).under(pointer.at)) {
        m_drag = {*face, pointer.at, all[m_box]};
        return;
    }
    const Vec3 ray = m_camera.rayThrough(pointer.at, m_editor.size());
    double nearest = 1e9;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Vec3 low = (onPedestal(all[index][0]) - m_camera.pose().eye) / ray;
        const Vec3 high = (onPedestal(all[index][1]) - m_camera.pose().eye) / ray;
        const Vec3 enters = glm::min(low, high);
        const Vec3 leaves = glm::max(low, high);
        if (const double entry = std::max({enters.x, enters.y, enters.z});
            entry <= std::min({leaves.x, leaves.y, leaves.z}) && entry < nearest)
            std::tie(m_box, nearest) = std::pair(index, entry);
    }
}

void ShapeBoxTool::drag(const Pointer& pointer)
{
    const Corners before = boxes().at(m_box);
    const int axis = m_drag->face / 2;
    Vec3 way(0);
    way[axis] = 1 / sixteenths;
    const double steps = std::round(m_camera.stepsAlong(onPedestal(middleOfFace(before, m_drag->face)), way,
                                                        pointer.at - m_drag->from, m_editor.size()));
    Corners& now = m_drag->now = before;
    if (pointer.shift) {
        const double by = std::clamp(steps, -before[0][axis], sixteenths - before[1][axis]);
        now[0][axis] += by;
        now[1][axis] += by;
    } else if (m_drag->face % 2 == 0) {
        now[0][axis] = std::max(0.0, std::min(before[0][axis] + steps, before[1][axis] - 1));
    } else {
        now[1][axis] = std::min(sixteenths, std::max(before[1][axis] + steps, before[0][axis] + 1));
    }
}

void ShapeBoxTool::release(const Pointer& /*pointer*/)
{
    const Corners now = std::exchange(m_drag, std::nullopt).value().now;
    const JsonPath path = shapePath().value() / "boxes" / std::to_string(m_box);
    if (now != boxes().at(m_box)) {
        m_change("Reshape a box", [&](JsonText& json) {
            json.set(path / "from", cornerJson(now[0]));
            json.set(path / "to", cornerJson(now[1]));
        });
    }
}

void ShapeBoxTool::addBox(const Corners& box)
{
    std::optional path = shapePath();
    m_box = boxes().size();
    m_change("Add a box", [&](JsonText& json) {
        for (int count = 1; !path; ++count) {
            const std::string name = m_block + "_shape" + (count == 1 ? "" : std::to_string(count));
            if (!json.find({"shapes", name})) {
                json.set({"blocks", m_block, "shape"}, jsonString(name));
                path = JsonPath{"shapes", name};
            }
        }
        json.append(*path / "boxes",
                    R"({ "from": )" + cornerJson(box[0]) + R"(, "to": )" + cornerJson(box[1]) + " }");
    });
}

void ShapeBoxTool::describe(Panels& panels)
{
    const std::vector all = boxes();
    m_box = std::min(m_box, std::max<std::size_t>(all.size(), 1) - 1);
    const Callback add = [this, isFirst = all.empty()] {
        addBox(isFirst ? Corners{Vec3(0), Vec3(16, 4, 16)} : Corners{Vec3(5, 4, 5), Vec3(11, 12, 11)});
    };
    const Callback mirror = [this, all] {
        addBox({Vec3(sixteenths - all.at(m_box)[1].x, all.at(m_box)[0].y, all.at(m_box)[0].z),
                Vec3(sixteenths - all.at(m_box)[0].x, all.at(m_box)[1].y, all.at(m_box)[1].z)});
    };
    const Callback remove = [this] {
        m_change("Remove a box", [this](JsonText& json) {
            json.remove(shapePath().value() / "boxes" / std::to_string(m_box));
        });
    };
    panels.commands.insert(
        panels.commands.end(),
        {{"shape.addBox",
          "Shape",
          all.empty() ? "Build a shape from boxes" : "Add a box",
          "",
          "box",
          add,
          m_json->find({"blocks", m_block}) != nullptr,
          {},
          true},
         {"shape.mirrorBox", "Shape", "Add its mirror image", "", "flipX", mirror, !all.empty()},
         {"shape.removeBox", "Shape", "Remove the box", "", "erase", remove, all.size() > 1}});
    if (!all.empty())
        panels.hint = "Click a box, and drag its handles. Shift moves it. Any other drag turns the view.";
}

void ShapeBoxTool::draw(Overlay& overlay)
{
    std::vector all = boxes();
    if (m_box >= all.size())
        return;
    all[m_box] = m_drag ? m_drag->now : all[m_box];
    m_camera.drawBox(overlay, onPedestal(Vec3(0)), onPedestal(Vec3(sixteenths)), m_editor.size(),
                     Overlay::Tone::Grid);
    for (std::size_t index = 0; index < all.size(); ++index)
        m_camera.drawBox(overlay, onPedestal(all[index][0]), onPedestal(all[index][1]), m_editor.size(),
                         index == m_box ? Overlay::Tone::Selection : Overlay::Tone::Border);
    handles(all[m_box]).draw(overlay);
    overlay.status = cornerJson(all[m_box][0]) + " to " + cornerJson(all[m_box][1]);
}

} // namespace lapidary
