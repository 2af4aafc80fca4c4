pragma Singleton
import QtQuick

// Turns values into texts and into other ranges.
QtObject {
    // Replaces %1, %2 and so on in one pass. A chain of `arg` calls would also replace a "%2" inside the first value.
    function text(pattern: string, values: var): string {
        return pattern.replace(/%([1-9])/g, (placeholder, number) => values[number - 1] ?? placeholder);
    }

    // With the language's separators.
    function number(value: real, decimals: int): string {
        return value.toLocaleString(Qt.locale(), "f", decimals);
    }

    // Of a share from 0 to 1.
    function percent(share: real): string {
        return Math.round(100 * share) + "%";
    }

    // As 1:05, or 1:02:05 from an hour on.
    function time(seconds: real): string {
        const whole = Math.max(0, Math.floor(seconds));
        const pad = part => String(part).padStart(2, "0");
        const minutes = Math.floor(whole / 60);
        return (minutes < 60 ? minutes : Math.floor(minutes / 60) + ":" + pad(minutes % 60)) + ":" + pad(whole % 60);
    }

    // Maps one range onto another, and stops at its ends.
    function range(value: real, from: real, to: real, low: real, high: real): real {
        return low + (high - low) * (to === from ? Number(value >= to) : Math.max(0, Math.min(1, (value - from) / (to - from))));
    }
}
