#pragma once

#include "authoring/document/Handles.h"
#include "authoring/voxels/LevelEditState.h"

namespace lapidary {

struct JointGizmo;

/// The handles on the one selected entity: the size of its trigger, the points of its path, where its camera
/// looks, its joint, and any `range` or `radius`, such as a light's.
class EntityHandles {
public:
    /// The state must outlive it. It holds what the level is now.
    EntityHandles(const LevelEditState& state, int entity);

    void draw(Overlay& overlay) const;
    [[nodiscard]] std::optional<std::size_t> under(const Vec2& point) const
    {
        return onCanvas().under(point);
    }
    /// Changes the level's JSON for a handle that was taken at `from`, and is now at the pointer.
    void drag(JsonText& json, std::size_t handle, const Vec2& from, const Pointer& pointer) const;
    /// The same for a double click, which removes a point of a path.
    void remove(JsonText& json, std::size_t handle) const;

private:
    struct Grip {
        Vec3 at{0};
        /// The axis that it slides along, or nothing for over the ground and with Shift upwards.
        std::optional<int> axis;
        Overlay::Tone tone = Overlay::Tone::Region;
        std::function<void(JsonText&, const Vec3&)> set;
        std::function<void(JsonText&)> remove = {};
        /// The axis that its plane lies across, and the blocks that it snaps to.
        int plane = 1;
        double step = 0.25;
    };

    [[nodiscard]] Handles<std::size_t> onCanvas() const;
    void addTrigger(const Value& trigger);
    void addPath(const Value& mover);
    void addCamera(const Value& camera);
    void addJoint(const JointGizmo& gizmo);
    void addReach(const ValueType& component, const ValueType& field, double reach);

    const LevelEditState* m_state;
    Vec3 m_position;
    double m_yaw;
    /// That of its components in the JSON.
    JsonPath m_path;
    std::vector<Grip> m_grips;
    std::vector<std::tuple<Vec3, Vec3, Overlay::Tone>> m_lines;
    std::optional<std::pair<Vec3, Vec3>> m_box;
};

} // namespace lapidary
