#pragma once

#include "authoring/OrbitCamera.h"
#include "authoring/PreviewBuilder.h"
#include "authoring/data/JsonForm.h"
#include "authoring/document/Handles.h"
#include "authoring/document/Tool.h"

namespace lapidary {

/// Builds a block's own shape from boxes, on the block that stands on the pedestal.
class ShapeBoxTool final : public Tool {
public:
    /// All must outlive it. `block` is the key of the chosen entry of blocks.json.
    ShapeBoxTool(Editor& editor, const std::optional<JsonText>& json, const std::string& block,
                 const OrbitCamera& camera, JsonForm::Change change)
        : m_editor(editor), m_json(json), m_block(block), m_camera(camera), m_change(std::move(change))
    {
    }

    /// Takes a handle or selects a box. Anywhere else it does not start a drag.
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override { m_drag.reset(); }
    [[nodiscard]] bool isDragging() const override { return m_drag.has_value(); }
    void describe(Panels& panels) override;
    void draw(Overlay& overlay) override;
    /// The path of the chosen block's shape, if the file defines that.
    [[nodiscard]] std::optional<JsonPath> shapePath() const;

private:
    /// Its lowest and its highest corner, in sixteenths.
    using Corners = std::array<Vec3, 2>;
    struct FaceDrag {
        /// Twice the axis, and one more for its high side.
        int face = 0;
        Vec2 from{0};
        Corners now;
    };

    [[nodiscard]] std::vector<Corners> boxes() const;
    [[nodiscard]] Handles<int> handles(const Corners& box) const;
    void addBox(const Corners& box);

    Editor& m_editor;
    const std::optional<JsonText>& m_json;
    const std::string& m_block;
    const OrbitCamera& m_camera;
    JsonForm::Change m_change;
    std::size_t m_box = 0;
    std::optional<FaceDrag> m_drag;
};

} // namespace lapidary
