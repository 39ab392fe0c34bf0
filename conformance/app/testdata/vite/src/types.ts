export interface CounterProps { step: number; label?: string }
