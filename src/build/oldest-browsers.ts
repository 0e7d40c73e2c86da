/**
 * What the build lowers syntax and styles for. It adds no missing function or element, so code keeps to those that
 * Safari 16.4 has.
 */
export const OLDEST_BROWSERS = ['safari16', 'ios16', 'chrome111', 'firefox128'];
