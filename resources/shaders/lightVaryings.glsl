VARYING vec4 spot; // the way from the eye, and how much of the lamps it would take
VARYING vec4 facing; // the normal, and how much of the sun it would take
VARYING vec4 midPlaces;
VARYING vec3 midLines; // and how much that cascade counts
